//! Errors and warnings as codes with values, which the browser app words in its reader's language.
//!
//! An error gives a list of causes, each of which becomes a sentence. Those that say where come first.

use std::collections::BTreeSet;
use std::fmt;

use crate::named_games::NamedGame;
use crate::text::Quote;
use crate::{Pit, Rules, Score, Seat};

/// One sentence for the app to word.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "_wire", derive(serde::Serialize))]
pub struct Cause {
    code: &'static str,
    #[cfg_attr(feature = "_wire", serde(serialize_with = "crate::wire::as_map"))]
    values: Vec<(&'static str, Value)>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "_wire", derive(serde::Serialize), serde(untagged))]
enum Value {
    Number(u64),
    Flag(bool),
    Text(String),
    /// The app must know a seat from text, because it has its own names for the seats.
    Seat {
        seat: Seat,
    },
}

impl Cause {
    /// Adds a cause that has no values yet. An empty code adds nothing.
    pub fn begin(code: &'static str, causes: &mut Vec<Self>) {
        causes.extend((!code.is_empty()).then_some(Self { code, values: Vec::new() }));
    }

    /// Adds the TypeScript type of a code, given the name and [`Coded::TYPE`] of each of its fields.
    pub fn declare(code: &str, fields: &[(&str, Option<&str>)], types: &mut BTreeSet<String>) {
        let values: String = fields.iter().filter_map(|&(name, kind)| Some(format!(" {name}: {},", kind?))).collect();
        types.extend((!code.is_empty()).then(|| format!("{{ code: \"{code}\", values: {{{values} }} }}")));
    }

    #[inline(never)]
    fn add_value(name: &'static str, value: Value, causes: &mut [Self]) {
        causes.last_mut().expect("a value follows its code").values.push((name, value));
    }
}

/// An error, which adds causes to a list, or a value, which joins the list's last cause.
#[doc(hidden)]
pub trait Coded {
    /// A value's type in TypeScript.
    const TYPE: Option<&str> = None;

    /// Only a value uses the `name`.
    fn add_to(&self, name: &'static str, causes: &mut Vec<Cause>);

    /// Adds the TypeScript type of each cause that this can give.
    fn declare(_types: &mut BTreeSet<String>) {}

    /// The causes of an error.
    fn causes(&self) -> Vec<Cause> {
        let mut causes = Vec::new();
        self.add_to("", &mut causes);
        causes
    }
}

/// Words that belong only in the English message, and are no value for the app.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct English(pub String);

impl fmt::Display for English {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Coded for English {
    fn add_to(&self, _: &'static str, _: &mut Vec<Cause>) {}
}

/// A box is for an error within one of its own type, so it has nothing more to declare.
impl<T: Coded> Coded for Box<T> {
    fn add_to(&self, name: &'static str, causes: &mut Vec<Cause>) {
        T::add_to(self, name, causes);
    }
}

macro_rules! values {
    ($($($type:ty),+ => $typescript:literal, |$it:ident| $value:expr;)+) => {$($(
        impl Coded for $type {
            const TYPE: Option<&str> = Some($typescript);

            #[inline(never)]
            fn add_to(&self, name: &'static str, causes: &mut Vec<Cause>) {
                let $it = self;
                Cause::add_value(name, $value, causes);
            }
        }
    )+)+};
}

values! {
    u8, u32, usize => "number", |number| Value::Number(*number as u64);
    bool => "boolean", |flag| Value::Flag(*flag);
    &'static str, char, String, Pit, Score => "string", |notation| Value::Text(notation.to_string());
    Quote => "string", |quote| Value::Text(quote.0.clone());
    Rules => "string", |rules| Value::Text(NamedGame::of(*rules).map_or(rules.to_string(), |game| game.title.into()));
    Seat => "{ seat: Seat }", |seat| Value::Seat { seat: *seat };
}

/// Gives codes to an error that has its English already. A row has a pattern, a code, and the fields. A field is bound
/// by the pattern, or is given after `=`. A field that is itself an error must come last.
#[macro_export]
#[doc(hidden)]
macro_rules! codes {
    ($error:ty: $($pattern:pat => $code:expr $(, $field:ident: $type:ty $(= $value:expr)?)*;)+) => {
        impl $crate::internal::Coded for $error {
            fn add_to(&self, _: &'static str, causes: &mut Vec<$crate::internal::Cause>) {
                match self {$(
                    $pattern => {
                        $crate::internal::Cause::begin($code, causes);
                        $(
                            $(let $field = &$value;)?
                            <$type as $crate::internal::Coded>::add_to($field, stringify!($field), causes);
                        )*
                    }
                )+}
            }

            fn declare(types: &mut std::collections::BTreeSet<String>) {$(
                let fields = [$((stringify!($field), <$type as $crate::internal::Coded>::TYPE)),*];
                $crate::internal::Cause::declare($code, &fields, types);
                $(<$type as $crate::internal::Coded>::declare(types);)*
            )+}
        }
    };
}

/// Defines an error from rows. A row has the code, the variant, any constant values in braces, and the English as
/// arguments of `format!`. A variant that only wraps another error has an empty code.
#[macro_export]
#[doc(hidden)]
macro_rules! causes {
    ($(#[$attribute:meta])* pub enum $error:ident; $(
        $code:expr, $variant:ident $(($($field:ident: $type:ty),+))? $({$($constant:ident: $kind:ty = $value:expr),+})?
            => $($message:expr),+;
    )+) => {
        $(#[$attribute])*
        #[derive(Debug, Clone, PartialEq, Eq)]
        #[allow(missing_docs)]
        pub enum $error {
            $($variant $(($($type),+))?),+
        }

        impl std::error::Error for $error {}

        impl std::fmt::Display for $error {
            #[allow(unused_variables)]
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                match self {$(
                    Self::$variant $(($($field),+))? => {
                        $($(let $constant = $value;)+)?
                        write!(f, $($message),+)
                    }
                )+}
            }
        }

        $crate::codes!($error: $(
            Self::$variant $(($($field),+))? => $code $($(, $constant: $kind = $value)+)? $($(, $field: $type)+)?;
        )+);
    };
}
