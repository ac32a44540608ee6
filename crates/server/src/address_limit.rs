//! How many of something each address has at once.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex};

use crate::metrics::{Limit, limit_reached};
use crate::system::lock;

/// What the limits count by. One subscriber has a whole IPv6 /64, so that is one address.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct ClientAddress(IpAddr);

impl From<IpAddr> for ClientAddress {
    fn from(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        })
    }
}

#[derive(Clone)]
pub(crate) struct AddressLimit {
    limit: Limit,
    pub(crate) most: u32,
    counts: Arc<Mutex<HashMap<ClientAddress, u32>>>,
}

/// It counts against its address until it is dropped.
pub(crate) struct AddressPermit {
    counts: Arc<Mutex<HashMap<ClientAddress, u32>>>,
    address: ClientAddress,
}

impl AddressLimit {
    pub(crate) fn new(limit: Limit, most: u32) -> Self {
        Self { limit, most, counts: Arc::default() }
    }

    pub(crate) fn try_acquire(&self, address: ClientAddress) -> Option<AddressPermit> {
        let mut counts = lock(&self.counts);
        if counts.get(&address).copied().unwrap_or(0) >= self.most {
            limit_reached(self.limit);
            return None;
        }
        *counts.entry(address).or_default() += 1;
        Some(AddressPermit { counts: self.counts.clone(), address })
    }
}

impl Drop for AddressPermit {
    fn drop(&mut self) {
        let mut counts = lock(&self.counts);
        match counts.get_mut(&self.address) {
            Some(count @ 2..) => *count -= 1,
            _ => drop(counts.remove(&self.address)),
        }
    }
}
