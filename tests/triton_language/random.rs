use crate::support::*;

/// The known answers are those that come with Random123, the library of Philox's authors.
#[test]
fn philox_gives_the_published_words() {
    let input: [u32; 6] = [0x243f6a88, 0x85a308d3, 0x13198a2e, 0x03707344, 0xa4093822, 0x299f31d0];
    let narrow = results::<_, u32, 4>("philox_rounds", &input, |k, x| {
        let word = |at: i64| (x + at).load();
        k.philox_rounds([0, 1, 2, 3].map(word), [4, 5].map(word), 10)
    });
    assert_eq!(narrow, [[0xd16cfe09], [0x94fdcceb], [0x5001e420], [0x24126ea1]]);

    let input = [0, 0x1234_5678_9abc_def0u64];
    let [a, b, c, d, seeded] = results::<_, u64, 5>("philox_wide", &input, |k, x| {
        let counter = [take(x, &[1]); 4];
        let [a, b, c, d] = k.philox(0).words(counter);
        [a, b, c, d, k.philox((x + 1).load()).words(counter)[0]]
    });
    let expected = [0x16554d9eca36314c, 0xdb20fe9d672d0fdc, 0xd7e772cee186176b, 0x7e68b68aec7ba23b];
    assert_eq!([a[0], b[0], c[0], d[0]], expected);
    assert_ne!(seeded, a);
}

#[test]
fn the_seed_the_high_half_of_an_offset_and_the_rounds_all_count() {
    let found = results::<_, u32, 8>("randint", &[-7i64], |k, x| {
        let (philox, at) = (k.philox(x.load()), k.arange(0..4));
        let [a, b, c, d] = k.philox(0).randint4x(at);
        let (far, short) = (at.to(I64) + (1i64 << 32), philox.rounds(7));
        [
            a,
            b,
            c,
            d,
            philox.randint(at),
            k.philox(-7).randint(at),
            philox.randint(far),
            short.randint(at),
        ]
    });
    let first = found.each_ref().map(|words| words[0]);
    assert_eq!(first[..4], [0x6627e8d5, 0xe169c58d, 0xbc57ac4c, 0x9b00dbd8]);
    assert_eq!(found[4], found[5]);
    for other in [0, 6, 7] {
        assert_ne!(found[4], found[other]);
    }
}

fn mean_and_variance(numbers: &[f32]) -> [f32; 2] {
    let mean = numbers.iter().sum::<f32>() / numbers.len() as f32;
    [mean, numbers.iter().map(|x| (x - mean).powi(2)).sum::<f32>() / numbers.len() as f32]
}

#[test]
fn floats_are_uniform_or_normal() {
    let found = results::<_, f32, 10>("rand", &[2024], |k, x| {
        let (philox, at) = (k.philox(x.load()), k.arange(0..256));
        let ([a, b, c, d], [e, f, g, h]) = (philox.rand4x(at), philox.randn4x(at));
        [a, b, c, d, e, f, g, h, philox.rand(at), philox.randn(at)]
    });
    let (uniform, normal) = (found[..4].concat(), found[4..8].concat());
    assert!(uniform.iter().all(|x| (0.0..1.0).contains(x)));
    compare(&mean_and_variance(&uniform), &[0.5, 1.0 / 12.0], Tolerance::new(0.1, 0.0)).unwrap();
    compare(&mean_and_variance(&normal), &[0.0, 1.0], Tolerance::new(0.0, 0.15)).unwrap();
    assert_eq!([&found[8], &found[9]], [&found[0], &found[4]]);
}

#[test]
fn the_extreme_bits_stay_under_one_and_zero_stays_finite() {
    let input = [i64::MAX, i64::MIN, 0, -1];
    let [wide, narrow, normal] = results::<_, f32, 3>("uniform_edges", &input, |k, x| {
        let x = take(x, &[4]);
        let uniform = x.bits_to_uniform();
        [uniform, (x >> 32).to(I32).bits_to_uniform(), k.uniform_to_normal(uniform, uniform)[0]]
    });
    for found in [wide, narrow] {
        assert!(found[0] < 1.0 && found[0] > 0.999_999);
        assert_eq!(found[1..], [found[0], 0.0, 0.0]);
    }
    assert!(normal.iter().all(|x| x.is_finite()));
}
