//! Running the command in a folder of its own.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

pub struct Folder(PathBuf);

impl Folder {
    /// A new folder that holds only `kernel.mlir`.
    pub fn with_kernel(name: &str, kernel: impl AsRef<[u8]>) -> Self {
        let path = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("run").join(name);
        _ = fs::remove_dir_all(&path);
        fs::create_dir_all(&path).unwrap();
        let folder = Self(path);
        folder.write("kernel.mlir", kernel);
        folder
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.0.join(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.join(name)).unwrap()
    }

    /// The status, the standard output and the standard error.
    fn run(&self, words: &str) -> (Option<i32>, String, String) {
        let mut command = Command::new(env!("CARGO_BIN_EXE_smalti-run"));
        command.current_dir(&self.0).arg("kernel.mlir").args(words.split_whitespace());
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        (output.status.code(), text(output.stdout), text(output.stderr))
    }

    #[track_caller]
    pub fn printed(&self, words: &str) -> String {
        let (status, printed, errors) = self.run(words);
        assert_eq!((status, &*errors), (Some(0), ""));
        printed
    }

    #[track_caller]
    pub fn refuses(&self, words: &str, wording: &str) {
        let (status, _, errors) = self.run(words);
        assert_eq!(status, Some(1), "{errors}");
        assert!(errors.contains(wording), "{errors}");
    }
}
