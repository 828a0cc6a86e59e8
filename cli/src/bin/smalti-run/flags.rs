//! The command line.

use std::ffi::OsString;
use std::path::PathBuf;

use smalti::run::Limits;

/// Runs a kernel or a function on the CPU, and reports its first fault.
#[derive(clap::Parser)]
#[command(name = "smalti-run", version, after_help = ARGUMENTS)]
pub struct Flags {
    /// The module, as text, bytecode, a Mosaic payload or a `backend_config`. `-` is standard input
    pub kernel: PathBuf,

    /// The grid of a Triton kernel
    #[arg(long, value_name = "X,Y,Z", value_delimiter = ',')]
    pub grid: Vec<usize>,

    /// How many TPUs to run on. Each array in a file then has a first dimension of that size
    #[arg(long, value_name = "D", value_parser = clap::value_parser!(u16).range(1..))]
    pub devices: Option<u16>,

    /// The function to run, where there are several
    #[arg(long, value_name = "NAME")]
    pub entry: Option<String>,

    /// Write each array to DIR/argN.npy, and each result to DIR/resultN.npy
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,

    /// Show each op's results for one program: the first, or the one at --trace=X,Y,Z
    #[arg(long, value_name = "X,Y,Z", value_delimiter = ',', num_args = 0..=1, require_equals = true)]
    pub trace: Option<Vec<usize>>,

    /// Show the floating-point operations, the bytes read and written, and a TPU's use of VMEM
    #[arg(long)]
    pub stats: bool,

    /// Start the last program of a Triton grid first
    #[arg(long)]
    pub reversed: bool,

    /// Let races pass
    #[arg(long)]
    pub allow_races: bool,

    /// Let undefined values pass
    #[arg(long)]
    pub allow_undefined_values: bool,

    /// The most steps that one program may take
    #[arg(long, value_name = "N", default_value_t = Limits::STEPS)]
    pub max_steps: u64,

    /// How deep calls may nest
    #[arg(long, value_name = "N", default_value_t = Limits::CALL_DEPTH)]
    pub max_call_depth: usize,

    /// The most memory for the run, and as much again for the arrays that are made here
    #[arg(long, value_name = "BYTES", default_value_t = Limits::MEMORY)]
    pub max_memory: usize,

    /// The arguments, after `--`
    #[arg(last = true, value_name = "ARGUMENT")]
    pub arguments: Vec<OsString>,
}

const ARGUMENTS: &str = "\
Each ARGUMENT is one of:
  42, -1.5, inf, true   a scalar
  FILE.npy              an array of the parameter's element type, or of its bits
  empty:8x128           an array whose contents are undefined. On a TPU, a result
  zeros:8x128           an array of zeros
  random:8x128          an array of seeded random values near 0
  @K                    the memory of argument K, counted from 0. On a TPU, an aliased result";

impl Flags {
    pub fn limits(&self) -> Limits {
        Limits::new().steps(self.max_steps).call_depth(self.max_call_depth).memory(self.max_memory)
    }
}
