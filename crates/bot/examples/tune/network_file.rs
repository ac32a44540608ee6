//! A network's file.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result};
use fourfall_bot::learning::Network;

pub(crate) struct NetworkFile {
    pub(crate) bytes: Vec<u8>,
    pub(crate) network: Arc<Network>,
}

impl NetworkFile {
    pub(crate) fn read(file: &Path) -> Result<Self> {
        let bytes = std::fs::read(file).with_context(|| format!("cannot read {file:?}"))?;
        let network = Network::from_bytes(&bytes)
            .with_context(|| format!("{file:?} is not a network for these features"))?;
        Ok(Self { bytes, network })
    }
}
