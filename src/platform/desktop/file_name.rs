//! Makes a name that came from a level, or from another system, into one that a file here can have.

/// With any extension, and in any case.
const DEVICES: [&str; 6] = ["CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"];
/// Devices too, with a digit after them.
const PORTS: [&str; 2] = ["COM", "LPT"];

pub fn allowed_file_name(name: &str) -> String {
    if cfg!(windows) {
        allowed_on_windows(name)
    } else {
        name.to_owned()
    }
}

fn allowed_on_windows(name: &str) -> String {
    let is_forbidden = |letter: char| letter.is_control() || r#"<>:"/\|?*"#.contains(letter);
    let name = name.replace(is_forbidden, "_");
    let (stem, extensions) = name.split_at(name.find('.').unwrap_or(name.len()));
    if is_device(&stem.trim_end().to_uppercase()) {
        return format!("{stem}_{extensions}");
    }
    name
}

fn is_device(stem: &str) -> bool {
    let is_port = |port: &&str| {
        let number = stem.strip_prefix(port).unwrap_or_default();
        number.chars().count() == 1 && "0123456789¹²³".contains(number)
    };
    DEVICES.contains(&stem) || PORTS.iter().any(is_port)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_gets_no_device_and_no_forbidden_sign() {
        assert_eq!(allowed_on_windows("con.json"), "con_.json");
        assert_eq!(allowed_on_windows("Com1.old.json"), "Com1_.old.json");
        assert_eq!(allowed_on_windows("why: not?.json"), "why_ not_.json");
        for name in ["console.json", "com10.json", "com.json", "森林.json"] {
            assert_eq!(allowed_on_windows(name), name);
        }
    }
}
