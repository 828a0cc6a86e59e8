//! Logs, checks and hints.

use crate::support::*;

#[test]
fn values_are_logged_and_checked() {
    let kernel = once("debug", |k| {
        let (n, x) = (k.array(Smem, [1], I32).at(0).load(), k.array(Vmem, [1, 2], F32));
        k.request_p_state(1);
        k.delay(100);
        k.named_scope("work", || {
            k.trace_value("n", n);
            k.print("costs $s0", n);
            k.print_scalars("both", (n, n.to(F32) / 2.0));
            k.print("twice", x.load() * 2.0);
        });
        k.assert(n.lt(4), "n is small");
        k.array(Vmem, [1, 2], F32).output().store(x.load());
    });
    let (x, mut out, mut log) = ([0.25f32, 0.75], [0f32; 2], Vec::new());
    let launch = kernel.launch().on_print(|line| log.push(line.to_owned()));
    launch.run((&[3], &x, &mut out)).unwrap();
    assert_eq!(log, ["costs $s0 3", "both 3 1.5", "twice [0.5, 1.5]"]);

    let fault = kernel.launch().on_print(|_| {}).run((&[4], &x, &mut out)).unwrap_err();
    assert_eq!(fault.kind(), FaultKind::Assert);
    assert!(fault.to_string().contains("n is small"), "{fault}");
}

#[test]
fn a_reference_is_logged_where_it_lies() {
    let kernel = once("log_reference", |k| k.array(Vmem, [2, 2], I32).at(1).print("row"));
    let mut log = String::new();
    kernel.launch().on_print(|line| log.push_str(line)).run((&[1, 2, 3, 4],)).unwrap();
    assert_eq!(log, "row [3, 4]");
}
