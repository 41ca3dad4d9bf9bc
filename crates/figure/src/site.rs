use std::str::FromStr;

/// The public address of the folder that holds the site, ending in a slash.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Site(String);

/// Some text is not the address of a site.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the site \"{address}\" must be an address such as https://example.org/hangtime/")]
pub struct SiteError {
    /// The text, as it was given.
    pub address: String,
}

impl Site {
    /// The address of a file of the site.
    pub fn file(&self, path: &str) -> String {
        format!("{}{path}", self.0)
    }

    /// The address that opens a link in the explorer.
    pub fn explorer(&self, link: &str) -> String {
        format!("{}?{link}", self.0)
    }

    /// Takes the folder or any page in it. Whatever could end a link in markup is percent-encoded.
    pub fn new(address: &str) -> Result<Self, SiteError> {
        let refuse = || SiteError {
            address: address.into(),
        };
        let (scheme, rest) = address.trim().split_once("://").ok_or_else(refuse)?;
        let rest = rest.split(['?', '#']).next().unwrap_or_default();
        let (host, path) = rest.split_once('/').unwrap_or((rest, ""));
        let scheme = scheme.to_ascii_lowercase();
        let plain_host = host
            .chars()
            .all(|letter| letter.is_alphanumeric() || ".-_:[]".contains(letter));
        if !matches!(scheme.as_str(), "http" | "https") || host.is_empty() || !plain_host {
            return Err(refuse());
        }
        let mut site = format!("{scheme}://{host}/");
        for folder in path
            .split('/')
            .filter(|part| !part.is_empty() && !part.ends_with(".html"))
        {
            for byte in folder.bytes() {
                if byte.is_ascii_alphanumeric() || b"-._~%@+".contains(&byte) {
                    site.push(byte.into());
                } else {
                    site += &format!("%{byte:02X}");
                }
            }
            site.push('/');
        }
        Ok(Self(site))
    }
}

/// As [`Site::new`], with the error as text.
impl FromStr for Site {
    type Err = String;

    fn from_str(address: &str) -> Result<Self, String> {
        Self::new(address).map_err(|error| error.to_string())
    }
}
