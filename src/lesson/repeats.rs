//! Finding a key that a JSON object has twice, where `serde_json` would keep the last in silence.

use std::collections::HashSet;
use std::fmt;

use serde::de::{Deserialize, Deserializer, Error, MapAccess, SeqAccess, Visitor};

/// The first repeated key at any depth of a value.
pub struct Repeated(pub Option<String>);

impl<'de> Deserialize<'de> for Repeated {
    fn deserialize<D: Deserializer<'de>>(value: D) -> Result<Self, D::Error> {
        value.deserialize_any(Self(None))
    }
}

macro_rules! keyless {
    ($($visit:ident($($value:ty)?)),*) => {
        $(fn $visit<E: Error>(self $(, _: $value)?) -> Result<Self, E> {
            Ok(self)
        })*
    };
}

impl<'de> Visitor<'de> for Repeated {
    type Value = Self;

    keyless!(visit_unit(), visit_bool(bool), visit_str(&str));
    keyless!(visit_i64(i64), visit_u64(u64), visit_f64(f64));

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("any value")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<Self, A::Error> {
        while let Some(Self(inner)) = items.next_element()? {
            self.0 = self.0.or(inner);
        }
        Ok(self)
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut entries: A) -> Result<Self, A::Error> {
        let mut keys = HashSet::<String>::new();
        while let Some((key, Self(inner))) = entries.next_entry()? {
            self.0 = self.0.or(keys.replace(key)).or(inner);
        }
        Ok(self)
    }
}
