/// Gives `Display`, `FromStr` and JSON to an enum with `ALL` and `name`. `$unknown` is the error for other words.
macro_rules! text_forms {
    ($type:ident, $unknown:ident) => {
        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl std::str::FromStr for $type {
            type Err = $unknown;

            fn from_str(text: &str) -> Result<Self, $unknown> {
                let found = Self::ALL.iter().find(|value| value.name().eq_ignore_ascii_case(text));
                found.copied().ok_or_else(|| $unknown(baawa_rules::internal::quoted(text)))
            }
        }

        #[cfg(feature = "_wire")]
        baawa_rules::json_as_text!($type, $type::name);
    };
}

pub(crate) use text_forms;
