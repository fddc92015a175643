//! Finds a NaN or an infinity in a value. serde_json writes those as `null`, like a `None`.

use serde::Serialize;
use serde::ser::{self, Error as _, Serializer};

type Error = serde_json::Error;
type Checked = Result<(), Error>;

pub(super) fn check(value: &(impl Serialize + ?Sized)) -> Checked {
    value.serialize(Finite)
}

struct Finite;

/// Declares the methods for values that hold no float.
macro_rules! fine {
    ($($method:ident($($argument:ty),*))*) => {$(
        fn $method(self, $(_: $argument),*) -> Checked {
            Ok(())
        }
    )*};
}

/// Declares the methods that look into one value.
macro_rules! look_into {
    ($receiver:ty: $($method:ident($($argument:ty),*))*) => {$(
        fn $method<T: Serialize + ?Sized>(self: $receiver, $(_: $argument,)* value: &T) -> Checked {
            check(value)
        }
    )*};
}

/// Declares the methods that begin a list or a table.
macro_rules! begin {
    ($($method:ident($($argument:ty),*))*) => {$(
        fn $method(self, $(_: $argument),*) -> Result<Self, Error> {
            Ok(self)
        }
    )*};
}

macro_rules! compound {
    ($name:ident: $($methods:tt)*) => {
        impl ser::$name for Finite {
            type Ok = ();
            type Error = Error;

            look_into!(&mut Self: $($methods)*);

            fn end(self) -> Checked {
                Ok(())
            }
        }
    };
}

impl Serializer for Finite {
    type Ok = ();
    type Error = Error;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeTupleStruct = Self;
    type SerializeTupleVariant = Self;
    type SerializeMap = Self;
    type SerializeStruct = Self;
    type SerializeStructVariant = Self;

    fn serialize_f32(self, value: f32) -> Checked {
        self.serialize_f64(value.into())
    }

    fn serialize_f64(self, value: f64) -> Checked {
        if value.is_finite() { Ok(()) } else { Err(Error::custom(value)) }
    }

    fine! {
        serialize_i8(i8) serialize_i16(i16) serialize_i32(i32) serialize_i64(i64)
        serialize_u8(u8) serialize_u16(u16) serialize_u32(u32) serialize_u64(u64)
        serialize_i128(i128) serialize_u128(u128) serialize_bool(bool) serialize_char(char)
        serialize_str(&str) serialize_bytes(&[u8]) serialize_none() serialize_unit()
        serialize_unit_struct(&str) serialize_unit_variant(&str, u32, &str)
    }

    look_into! {
        Self: serialize_some() serialize_newtype_struct(&str)
        serialize_newtype_variant(&str, u32, &str)
    }

    begin! {
        serialize_seq(Option<usize>) serialize_tuple(usize) serialize_map(Option<usize>)
        serialize_tuple_struct(&str, usize) serialize_tuple_variant(&str, u32, &str, usize)
        serialize_struct(&str, usize) serialize_struct_variant(&str, u32, &str, usize)
    }
}

compound!(SerializeSeq: serialize_element());
compound!(SerializeTuple: serialize_element());
compound!(SerializeTupleStruct: serialize_field());
compound!(SerializeTupleVariant: serialize_field());
compound!(SerializeMap: serialize_key() serialize_value());
compound!(SerializeStruct: serialize_field(&str));
compound!(SerializeStructVariant: serialize_field(&str));
