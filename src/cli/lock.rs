//! Keeps two runs from writing to one file.

use std::fs::{File, TryLockError};
use std::path::Path;

use super::failure::{Failure, in_words, say};

/// Locks `file` until it is closed. The system lifts the lock however the program ends.
pub fn exclusive(file: &File, path: &Path) -> Result<(), Failure> {
    let name = path.display();
    match file.try_lock() {
        Ok(()) => Ok(()),
        Err(TryLockError::WouldBlock) => {
            Err(Failure::new(format!("{name} is locked: another run is writing to it")))
        }
        // File systems without locks refuse in several ways, as NFS does with ENOLCK.
        Err(TryLockError::Error(error)) => {
            say(format!(
                "{name} cannot be locked ({}), so start no second run on it",
                in_words(&error)
            ));
            Ok(())
        }
    }
}

/// Refuses a folder, a device or a pipe, which cannot be continued.
pub fn ordinary(path: &Path) -> Result<(), Failure> {
    if path.metadata().is_ok_and(|metadata| !metadata.is_file()) {
        return Err(Failure::new(format!("{} is not an ordinary file", path.display())));
    }
    Ok(())
}
