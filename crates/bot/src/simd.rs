//! The choice of vector instructions, and the unrolling that lets tables become constants.

/// Runs `$body` compiled for AVX-512 or AVX2 if the processor has it, and for the target's baseline
/// if not. The library's own dispatch would build one more copy, which gains nothing here.
macro_rules! with_simd {
    ($simd:ident => $body:expr) => {{
        use fearless_simd::Level;
        #[cfg(target_arch = "x86_64")]
        {
            use fearless_simd::Simd;
            let level = Level::new();
            if let Some($simd) = level.as_avx512() {
                $simd.vectorize(
                    #[inline(always)]
                    || $body,
                )
            } else if let Some($simd) = level.as_avx2() {
                $simd.vectorize(
                    #[inline(always)]
                    || $body,
                )
            } else {
                let $simd = level.as_sse2().expect("every x86-64 processor has SSE2");
                $simd.vectorize(
                    #[inline(always)]
                    || $body,
                )
            }
        }
        #[cfg(not(target_arch = "x86_64"))]
        {
            fearless_simd::dispatch!(Level::new(), $simd => $body)
        }
    }};
}

/// A `for` written out, so that its variable is a constant.
macro_rules! unrolled {
    (for $name:ident in [$($value:literal),*] $body:block) => {
        $({
            const $name: usize = $value;
            $body
        })*
    };
}

pub(crate) use {unrolled, with_simd};
