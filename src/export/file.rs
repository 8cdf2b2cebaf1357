//! Writing a file so that it is either whole or as it was.

use std::io::{self, Write};
use std::path::Path;

/// A link stays a link, and a file keeps its permissions.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let target = path.canonicalize().unwrap_or_else(|_| Path::new(".").join(path));
    let existing = target.metadata().ok();
    match &existing {
        // A device or a pipe cannot be replaced, and holds nothing to lose.
        Some(other) if !other.is_file() => return std::fs::write(path, bytes),
        Some(file) if file.permissions().readonly() => {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        _ => {}
    }
    let folder = target.parent().unwrap_or(&target);
    // Opened plainly, it gets the permissions of any new file, not those of a private one.
    let mut draft =
        tempfile::Builder::new().make_in(folder, |draft| std::fs::File::create_new(draft))?;
    draft.write_all(bytes)?;
    if let Some(file) = existing {
        draft.as_file().set_permissions(file.permissions())?;
    }
    draft.as_file().sync_all()?;
    draft.persist(&target).map(drop).map_err(|failure| failure.error)
}
