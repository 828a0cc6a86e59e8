use std::fs;
use std::path::PathBuf;

use smalti::opt::Tool;
use smalti::passes::Pass;
use smalti::testing::TextTests;
use tempfile::TempDir;

/// A folder of tests, with a space and a quote in its name.
pub struct Folder(TempDir);

impl Folder {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(TempDir::with_prefix("it's a folder").unwrap());
        for (name, text) in files {
            fs::create_dir_all(folder.path(name).parent().unwrap()).unwrap();
            fs::write(folder.path(name), text).unwrap();
        }
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn run(&self, bless: bool) -> Result<(), String> {
        let crash = Pass::new("crash", "Panic", |_, _| panic!("a bug"));
        let tool = Tool::new("my-opt", "1.0", smalti::context).with_pass(crash);
        TextTests::new(tool, self.0.path()).bless(bless).run().map_err(|error| error.to_string())
    }
}
