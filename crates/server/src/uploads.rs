//! Receiving replays, so that no address can keep the others from posting.
//!
//! An upload takes only as much of the shared memory as it has sent, so one that stalls takes none.

use std::num::NonZeroU32;

use axum::body::{Body, Bytes, HttpBody};
use axum::http::StatusCode;
use fourfall_protocol::api::{ErrorCode, Unranked};
use fourfall_protocol::limits::MAX_REPLAY_BYTES;
use futures_util::StreamExt;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use tokio::sync::{Semaphore, SemaphorePermit};

use crate::address_limit::{AddressLimit, AddressPermit, ClientAddress};
use crate::api_error::ApiError;
use crate::cli::ServeOptions;
use crate::limits::{BODY_TIMEOUT, MAX_UPLOAD_BYTES};
use crate::metrics::{Limit, limit_reached};

const KIB_IN_A_MIB: NonZeroU32 = NonZeroU32::new(1_024).unwrap();

pub(crate) struct Uploads {
    per_address: AddressLimit,
    /// In bytes.
    memory: Semaphore,
    /// In KiB.
    per_hour: DefaultKeyedRateLimiter<ClientAddress>,
}

/// It counts against the limits until it is dropped.
pub(crate) struct Upload<'a> {
    pub(crate) file: Bytes,
    _permits: (AddressPermit, Option<SemaphorePermit<'a>>),
}

fn too_big() -> ApiError {
    ApiError::new(StatusCode::PAYLOAD_TOO_LARGE, ErrorCode::TooBig, Unranked::TooBig)
}

fn too_slow() -> ApiError {
    let message = "the replay did not all arrive; try again";
    ApiError::new(StatusCode::REQUEST_TIMEOUT, ErrorCode::TooSlow, message)
}

impl Uploads {
    pub(crate) fn new(options: &ServeOptions) -> Self {
        let kib_per_hour = options.upload_mib_per_hour.saturating_mul(KIB_IN_A_MIB);
        Self {
            per_address: AddressLimit::new(Limit::UploadsPerAddress, options.uploads_per_address),
            memory: Semaphore::new(MAX_UPLOAD_BYTES),
            per_hour: RateLimiter::keyed(Quota::per_hour(kib_per_hour)),
        }
    }

    pub(crate) fn forget_idle_addresses(&self) {
        self.per_hour.retain_recent();
        self.per_hour.shrink_to_fit();
    }

    pub(crate) async fn receive(
        &self,
        address: ClientAddress,
        body: Body,
    ) -> Result<Upload<'_>, ApiError> {
        if body.size_hint().lower() > MAX_REPLAY_BYTES as u64 {
            return Err(too_big());
        }
        let permit = self.per_address.try_acquire(address).ok_or_else(|| {
            ApiError::too_fast(format_args!("{} uploads at once", self.per_address.most))
        })?;
        let Ok(read) = tokio::time::timeout(BODY_TIMEOUT, self.read(body)).await else {
            limit_reached(Limit::UploadTime);
            return Err(too_slow());
        };
        let (file, memory) = read?;
        let kib = NonZeroU32::MIN.saturating_add((file.len() >> 10).saturating_sub(1) as u32);
        if !matches!(self.per_hour.check_key_n(&address, kib), Ok(Ok(()))) {
            limit_reached(Limit::UploadMibPerHour);
            return Err(ApiError::too_fast("replays for this hour"));
        }
        Ok(Upload { file: file.into(), _permits: (permit, memory) })
    }

    async fn read(&self, body: Body) -> Result<(Vec<u8>, Option<SemaphorePermit<'_>>), ApiError> {
        let (mut file, mut memory) = (Vec::new(), None::<SemaphorePermit<'_>>);
        let mut chunks = body.into_data_stream();
        while let Some(chunk) = chunks.next().await {
            let chunk = chunk.map_err(|_| too_slow())?;
            if file.len() + chunk.len() > MAX_REPLAY_BYTES {
                return Err(too_big());
            }
            let Ok(more) = self.memory.try_acquire_many(chunk.len() as u32) else {
                limit_reached(Limit::UploadMemory);
                return Err(ApiError::busy("replays to check"));
            };
            match &mut memory {
                Some(memory) => memory.merge(more),
                None => memory = Some(more),
            }
            file.extend_from_slice(&chunk);
        }
        Ok((file, memory))
    }
}
