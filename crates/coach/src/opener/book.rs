//! The openers that people play. Their names and descriptions are in the catalogue of words.
//!
//! The shapes are those of Ivan(28283)'s Comprehensive Opener Database, as swng/opener_db has it.

use std::sync::OnceLock;

use super::definition::{Finish, Opener};
use super::picture::forms_of_rows;

#[derive(Debug, PartialEq, Eq)]
pub struct BookOpener {
    /// Progress is stored by this, so it never changes.
    pub id: &'static str,
    /// The lines of each T-spin that it makes, in order.
    pub spins: &'static [u32],
    pub finish: Finish,
    /// Rows from the top. `X` is what the last bag left, and `?` is any of the other pieces.
    pub pictures: &'static [&'static str],
}

impl BookOpener {
    /// The best known first.
    pub const ALL: &[Self] = &[
        Self {
            id: "tki",
            spins: &[2],
            finish: Finish::Nothing,
            pictures: &[
                "...JJJ..../L..ZZJS.../LTTTZZSSOO/LLTIIIISOO",
                "...SZZ..../L..SSZZ.../LTTTSJJJOO/LLTIIIIJOO",
                ".........J/.........J/L..ZZ.S.JJ/LTTTZZSSOO/LLTIIIISOO",
                ".......J../L..ZZ.SJJJ/LTTTZZSSOO/LLTIIIISOO",
                "..J......./..J......./LJJZZ.S.../LTTTZZSSOO/LLTIIIISOO",
            ],
        },
        Self {
            id: "perfect-clear",
            spins: &[],
            finish: Finish::AllClear,
            pictures: &[
                "ZZ.....JJJ/TZZ....OOJ/TTSS...OOL/TSS....LLL",
                "ZZ....????/TZZ...????/TTSS..????/TSS...????",
            ],
        },
        Self {
            id: "dt-cannon",
            spins: &[2, 3],
            finish: Finish::Nothing,
            pictures: &[
                "....T...../...TTTI.../....SSIZZ./OO.SSLIJZZ/OO.LLLIJJJ",
                "....T...../...TTTI.../....ZJILS./OO.ZZJILSS/OO.ZJJILLS",
                ".....S..../..LL.SS.../...LZZS..I/JJ.LXZZOOI/J..XXXXOOI/JTTTXXXXXI/XXTXXXXXXX/XX.XXXXXXX",
                "..LL....SS/...LZZ.SSI/JJ.LXZZOOI/J..XXXXOOI/JTTTXXXXXI/XXTXXXXXXX/XX.XXXXXXX",
                "..LLS..Z../...LSSZZ.I/JJ.LXSZOOI/J..XXXXOOI/JTTTXXXXXI/XXTXXXXXXX/XX.XXXXXXX",
                "..LLS.OO../...LSSOO.I/JJ.LXSZZ.I/J..XXXXZZI/JTTTXXXXXI/XXTXXXXXXX/XX.XXXXXXX",
                ".....X..../..XX.XX.../...XXXX..X/XXTXXXXXXX/XTTXXXXXXX/XXTXXXXXXX",
                "..XX....XX/...XXX.XXX/XXTXXXXXXX/XTTXXXXXXX/XXTXXXXXXX",
                "..XXX..X../...XXXXX.X/XXTXXXXXXX/XTTXXXXXXX/XXTXXXXXXX",
                "..XXX.XXJJ/...XXXXXJX/XXTXXXXXJX/XTTXXXXXXX/XXTXXXXXXX",
            ],
        },
        Self {
            id: "mko",
            spins: &[2],
            finish: Finish::Nothing,
            pictures: &[
                "S.....Z..I/SS...ZZ..I/JS...ZLOOI/JJJ.LLLOOI",
                ".....Z..../X...ZZX..X/XX..ZXX..X/XXTTTXXXXX/XXXTXXXXXX",
                "..L..OOI../LLL..OOIJJ/XZZTTTXIJX/XXZZTXXIJX/XX...XXXXX/XXX.XXXXXX",
                ".SS......./SSTTTZIIII/XLLTZZXOOX/XXL.ZXXOOX/XXL..XXXXX/XXX.XXXXXX",
            ],
        },
        Self {
            id: "albatross",
            spins: &[2, 3],
            finish: Finish::Nothing,
            pictures: &[
                "...ZZ....I/STTTZZJJJI/SSTOOLLLJI/.S.OOL...I",
                "..LL.Z..../...LZZ..../JJTLZSIIII/JTTXXSSOOX/JXTXXXSOOX",
            ],
        },
        Self {
            id: "hachispin",
            spins: &[1, 3],
            finish: Finish::Nothing,
            pictures: &[
                "......Z.../I....ZZ.../I.JJJZTTT./ILLLJOOTSS/IL...OOSS.",
                "......Z.../I....ZZT../I.JJJZTT../ILLLJOOTSS/IL...OOSS.",
                "JJ.....I../J....SSIOO/JTZZSSXIOO/XTTZZXXILL/XTXXXXXXXL/XX...XXXXL",
                "JJ.......L/J....SSLLL/JTZZSSXOOI/XTTZZXXOOI/XTXXXXXXXI/XX...XXXXI",
                ".......L../JJ.....L../J....SSLL./JTZZSSXOOI/XTTZZXXOOI/XTXXXXXXXI/XX...XXXXI",
                "JJ.....OO./J....SSOO./JTZZSSXLLI/XTTZZXXXLI/XTXXXXXXLI/XX...XXXXI",
                ".......I../JJ.....IL./J....SSIL./JTZZSSXILL/XTTZZXXXOO/XTXXXXXXOO/XX...XXXX.",
            ],
        },
        Self {
            id: "single-double",
            spins: &[1, 2],
            finish: Finish::AllClear,
            pictures: &[
                ".Z......../ZZ.......I/ZTTT...LLI/OOTSSJJJLI/OOSS...JLI",
                "I........./IOO......./IOOZ...JJJ/IXZZ....LJ/XXZTTTLLLX/XXXXTSSXXX/XXXXSS.XXX",
                "I.......OO/I.......OO/I..Z...JJJ/IXZZ....LJ/XXZTTTLLLX/XXXXTSSXXX/XXXXSS.XXX",
            ],
        },
        Self {
            id: "grace",
            spins: &[],
            finish: Finish::AllClear,
            pictures: &[
                "SIIIIZ..../SSOOZZ..../JSOOZL..../JJJLLL....",
                "LLLJJJ..../LZOOSJ..../ZZOOSS..../ZIIIIS....",
            ],
        },
        Self {
            id: "gamushiro",
            spins: &[3],
            finish: Finish::Nothing,
            pictures: &[
                "S......I../SS....TI../JS.ZZTTIOO/JJJ.ZZTIOO",
                "I.......OO/I.......OO/IJJ.....LL/IJ....SSLL/XJTZZSSXLL/XXTTZZXXLL/XXTXXXXXXX/XXX.XXXXXX",
                "IOO......./IOO......./IJJ.....LL/IJ....SSLL/XJTZZSSXLL/XXTTZZXXLL/XXTXXXXXXX/XXX.XXXXXX",
            ],
        },
        Self {
            id: "mountain",
            spins: &[3],
            finish: Finish::Nothing,
            pictures: &[
                "IS......../ISS....T../IJS.ZZTTOO/IJJJ.ZZTOO",
                "JJOO....../JSOO..L..I/JSS...LLLI/XXSTZZLLLI/XXXTTZZXLI/XXXTXXXXXX/XXXX.XXXXX",
                ".SS......./SS......../OOJJ..L..I/OOJ...LLLI/XXJTZZLLLI/XXXTTZZXLI/XXXTXXXXXX/XXXX.XXXXX",
                "LL.......I/LL.......I/LLJJ.....I/LLJ....SSI/XXJTZZSSOO/XXXTTZZXOO/XXXTXXXXXX/XXXX.XXXXX",
            ],
        },
        Self {
            id: "honey-cup",
            spins: &[3],
            finish: Finish::Nothing,
            pictures: &[
                ".SS......./SSL....T../LLL.ZZTTOO/IIII.ZZTOO",
                "IIII....../JJSS..OO../JSS...OOLJ/JXXTZZLLLJ/XXXTTZZXJJ/XXXTXXXXXX/XXXX.XXXXX",
                "LL......../IL......../ILSS..JJ../ISS...JOOJ/IXXTZZJOOJ/XXXTTZZXJJ/XXXTXXXXXX/XXXX.XXXXX",
                ".......LL./JJSS..OOLI/JSS...OOLI/JXXTZZJJJI/XXXTTZZXJI/XXXTXXXXXX/XXXX.XXXXX",
            ],
        },
        Self {
            id: "stray-cannon",
            spins: &[3],
            finish: Finish::Nothing,
            pictures: &[
                ".........I/..L..T.ZJI/OOL.TTZZJI/OOLL.TZJJI",
                "ILOO....../ILOO..S..Z/ILL...SSZZ/ISSTJJJSZX/SSXTTXJXXX/XXXTXXXXXX/XXXX.XXXXX",
                ".......S../.......SS./ILLL..OOS./ILZ...OOSS/IZZTJJJSSX/IZXTTXJXXX/XXXTXXXXXX/XXXX.XXXXX",
            ],
        },
        Self {
            id: "pancake",
            spins: &[3],
            finish: Finish::Nothing,
            pictures: &[
                "........I./.SS.....I./SSL....TIJ/OOL.ZZTTIJ/OOLL.ZZTJJ",
                "OO......../OO.......I/JJSS..L..I/JSS...L.XI/JXXTZZLLXI/XXXTTZZXXX/XXXTXXXXXX/XXXX.XXXXX",
                "........LI/JJSS..LLLI/JSS...OOXI/JXXTZZOOXI/XXXTTZZXXX/XXXTXXXXXX/XXXX.XXXXX",
            ],
        },
        Self {
            id: "mr-t-spin",
            spins: &[1, 3],
            finish: Finish::Nothing,
            pictures: &[
                "I........./I....L..../I....L..../I.S..LL..J/OOSSZZTTTJ/OO.S.ZZTJJ",
                ".J......../.J......../JJ......../X......SS./XTLLIXSSOO/XTTLIXZZOO/XTXLIXXZZX/XX.XIXXXXX",
            ],
        },
        Self {
            id: "pelican",
            spins: &[2, 2],
            finish: Finish::Nothing,
            pictures: &[
                ".....LL..I/SZZTTTLOOI/SSZZTJLOOI/.S...JJJ.I",
                ".....S...J/I.Z..SSL.J/IZZTTTSLJJ/IZOOTXXLLX/IXOO.XXX.X",
                "......OO../.L....OO../IL...ZZ.../ILLTTTZZSS/IJJJTXXSSX/IX.J.XXX.X",
                "......Z.../.L...ZZ.../IL...ZOO../ILLTTTOOSS/IJJJTXXSSX/IX.J.XXX.X",
            ],
        },
        Self {
            id: "ajanba",
            spins: &[2, 2],
            finish: Finish::Nothing,
            pictures: &[
                "S........./SS..ZZ.LLL/JSTTTZZLOO/JJJTIIIIOO",
                "I........./I......L../I.OO...L.J/ISOOZ..LLJ/XSSZZTTTJJ/XXSZXXTXXX",
                "I........./I......JJ./I.OO...JL./ISOOZ..JL./XSSZZTTTLL/XXSZXXTXXX",
            ],
        },
        Self {
            id: "mechanical",
            spins: &[2, 2],
            finish: Finish::Nothing,
            pictures: &[
                "...OOJ..../L..OOJ..S./LTTTJJZZSS/LLTIIIIZZS",
                "...JJZ..../..IJZZ..../OOIJZTTTLL/OOIXXXTSSL/X.IXXXSSXL",
            ],
        },
    ];

    pub fn named(id: &str) -> Option<&'static Self> {
        Self::ALL.iter().find(|it| it.id == id)
    }

    pub fn opener(&self) -> &'static Opener {
        static OPENERS: [OnceLock<Opener>; BookOpener::ALL.len()] = [const { OnceLock::new() }; _];
        let index = Self::ALL.iter().position(|it| it.id == self.id).expect("all are in the book");
        OPENERS[index].get_or_init(|| {
            let forms = self.pictures.iter().flat_map(|rows| forms_of_rows(rows)).collect();
            Opener::new(forms, self.finish).expect("a test builds every opener")
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_picture_can_be_cut_into_its_pieces() {
        for rows in BookOpener::ALL.iter().flat_map(|opener| opener.pictures) {
            assert!(!forms_of_rows(rows).is_empty(), "{rows}");
        }
    }
}
