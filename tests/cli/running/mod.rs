//! Running puzzle files, and what bad ones are told.

mod damaged_files;
#[cfg(unix)]
mod file_system;
mod help_and_schema;
mod limits;
mod manual_examples;
mod messages;
mod paths;
mod project_folders;
mod reports;
mod saved_files;
mod terminal;
