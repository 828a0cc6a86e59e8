//! Copies and signals between devices and between cores.

use crate::support::*;

/// Each of three devices sends its array to the next.
fn shift(name: &str, waits_for_arrival: bool) -> Built {
    once(name, |k| {
        let (x, out) = (k.array(Vmem, TILE, I32), k.array(Vmem, TILE, I32).output());
        let (sent, arrived) = (k.dma_semaphores([]), k.dma_semaphores([]));
        let (left, right) = ((k.device_id() + 2) % 3, (k.device_id() + 1) % 3);
        let barrier = k.barrier_semaphore();
        barrier.on_device(left).signal(1);
        barrier.wait(1);
        let copy = k.remote_dma(x, out, sent, arrived.on_device(right));
        copy.start();
        if waits_for_arrival {
            copy.wait();
            out.addupdate(10);
        } else {
            copy.wait_send();
            out.addupdate(10);
            copy.wait_recv();
        }
    })
}

#[test]
fn a_remote_copy_has_two_ends() {
    let (inputs, mut outputs) = ([[0; 1024], [1; 1024], [2; 1024]], [[0; 1024]; 3]);
    shift("remote_copy", true).launch().run_on_devices(inputs.iter().zip(&mut outputs)).unwrap();
    assert_eq!(outputs, [[12; 1024], [10; 1024], [11; 1024]]);

    let racing = shift("remote_copy_read_early", false);
    let fault = racing.launch().run_on_devices(inputs.iter().zip(&mut outputs)).unwrap_err();
    assert_eq!(fault.kind(), FaultKind::Race);
}

#[test]
fn cores_meet_at_a_barrier_and_swap() {
    let kernel = on_grid("two_cores", [GridAxis::cores(2)], |k, [core]| {
        let (x, out) = (k.array(Any, [2, 8, 128], I32), k.array(Any, [2, 8, 128], I32).output());
        let [mine, theirs] = [(); 2].map(|()| k.scratch(Vmem, TILE, I32));
        let (sent, arrived) = (k.dma_semaphores([]), k.dma_semaphores([]));
        k.sync_copy(x.at(core), mine);
        theirs.store(0);
        k.core_barrier(k.semaphores([]));
        let swap = k.remote_dma(mine, theirs, sent, arrived.on_core(1 - core));
        swap.start();
        swap.wait();
        k.sync_copy(theirs, out.at(core));
    });
    let mut out = counting(16, 128);
    kernel.launch().run((&counting(16, 128), &mut out)).unwrap();
    assert_eq!(out, matrix(16, 128, |row, column| (row + 8) % 16 * 128 + column));
}

#[test]
fn a_semaphore_can_be_read() {
    let kernel = once("semaphore_read", |k| {
        let (out, semaphore) = (k.array(Smem, [1], I32).output(), k.semaphores([]));
        semaphore.signal(5);
        semaphore.wait(2);
        out.at(0).store(semaphore.read());
        semaphore.wait(3);
    });
    let mut out = [0];
    kernel.launch().run((&mut out,)).unwrap();
    assert_eq!(out, [3]);
}

#[test]
fn mistakes() {
    tpu_mistake(|k, _| {
        let x = k.scratch(Vmem, TILE, F32);
        k.dma(x, x, k.dma_semaphores([])).wait_send();
    })
    .is("wait_send", "a local copy has only one end to wait for; use `wait`");
    tpu_mistake(|k, _| k.core_barrier(k.semaphores([])))
        .is("core_barrier", "this needs a grid with `GridAxis::cores(…)`, of at most 64");
    tpu_mistake(|k, _| k.semaphores([]).on_subcore(1).signal(1))
        .is("signal", "only a SparseCore's vector kernel has subcores");
}
