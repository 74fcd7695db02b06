//! One binary for every processor: hot loops are compiled once for each instruction set and chosen at run time.

#![allow(
    unsafe_code,
    reason = "code compiled for an instruction set may run only once that has been detected"
)]

use std::sync::LazyLock;

use wide::u8x16;

/// An instruction set that this processor has. Only [`Cpu::available`] makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cpu(Level);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Level {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
    /// AVX-512 with VPOPCNTDQ, the vector population count, which early AVX-512 processors lack.
    #[cfg(target_arch = "x86_64")]
    Avx512Popcount,
}

impl Cpu {
    /// Every instruction set that this processor has, with its name, the best last.
    pub(super) fn available() -> Vec<(&'static str, Self)> {
        let mut available = vec![("portable", Self(Level::Portable))];
        available.extend(detect_extensions());
        available
    }

    /// The best instruction set, or the one that `CHESSTOOL_CPU` names if the processor has it.
    pub(crate) fn chosen() -> Self {
        static CHOSEN: LazyLock<Cpu> = LazyLock::new(Cpu::choose);
        *CHOSEN
    }

    fn choose() -> Self {
        let wanted = std::env::var("CHESSTOOL_CPU").unwrap_or_default();
        let mut best = Self(Level::Portable);
        for (name, cpu) in Self::available() {
            if name == wanted {
                return cpu;
            }
            best = cpu;
        }
        best
    }

    /// Runs `work` with BMI2 and AVX2 if they are there. Only what is inlined gains, so mark it `#[inline(always)]`.
    #[inline]
    pub(crate) fn run<T>(self, work: impl FnOnce() -> T) -> T {
        self.run_with_masks(
            #[inline(always)]
            |_| work(),
        )
    }

    /// Like [`Cpu::run`], for work that compares many bytes at once.
    #[inline]
    pub(crate) fn run_with_masks<T>(self, work: impl FnOnce(Masks) -> T) -> T {
        #[cfg(target_arch = "x86_64")]
        if self.0 != Level::Portable {
            // SAFETY: `available` gives out the other levels only after detecting the features.
            return unsafe {
                with_avx2(
                    #[inline(always)]
                    || work(Masks(Level::Avx2)),
                )
            };
        }
        work(Masks(Level::Portable))
    }

    /// Like [`Cpu::run`], for loops that also gain from AVX-512.
    #[inline]
    pub(super) fn run_wide<T>(self, work: impl FnOnce() -> T) -> T {
        match self.0 {
            // SAFETY: `available` gives out this level only after detecting the features.
            #[cfg(target_arch = "x86_64")]
            Level::Avx512 => unsafe { with_avx512(work) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            Level::Avx512Popcount => unsafe { with_avx512_popcount(work) },
            _ => self.run(work),
        }
    }
}

/// Turns bytes into bits with the instructions that the running code was compiled for.
#[derive(Clone, Copy)]
pub(crate) struct Masks(Level);

impl Masks {
    /// A bit for each of 64 places that passes a test. The test must be simple enough to be vectorised.
    #[inline(always)]
    pub(crate) fn of(self, test: impl Fn(usize) -> bool) -> u64 {
        let mut flags = [0; 64];
        for (place, flag) in flags.iter_mut().enumerate() {
            *flag = u8::from(test(place)).wrapping_neg();
        }
        match self.0 {
            // SAFETY: `run_with_masks` gives out this level only where the processor has AVX2.
            #[cfg(target_arch = "x86_64")]
            Level::Avx2 => top_bits(flags, |part| unsafe { top_bits_with_avx2(part) }),
            _ => top_bits(flags, |part| u8x16::from_array(part).to_bitmask()),
        }
    }
}

/// The top bit of each byte, from a function that finds them in `N` bytes.
#[inline(always)]
fn top_bits<const N: usize>(bytes: [u8; 64], of_part: impl Fn([u8; N]) -> u32) -> u64 {
    let (parts, _) = bytes.as_chunks::<N>();
    let mut bits = 0;
    for (index, &part) in parts.iter().enumerate() {
        bits |= u64::from(of_part(part)) << (N * index);
    }
    bits
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
#[inline]
fn top_bits_with_avx2(bytes: [u8; 32]) -> u32 {
    let vector = wide::bytemuck::cast(bytes);
    std::arch::x86_64::_mm256_movemask_epi8(vector).cast_unsigned()
}

/// The instruction sets beyond the portable one. Each includes those before it.
#[cfg(target_arch = "x86_64")]
fn detect_extensions() -> Vec<(&'static str, Cpu)> {
    use std::arch::is_x86_feature_detected as has;

    let has_avx2 = has!("avx2") && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt");
    let has_avx512 =
        has_avx2 && has!("avx512f") && has!("avx512dq") && has!("avx512vl") && has!("avx512bw");

    let mut found = Vec::new();
    if has_avx2 {
        found.push(("avx2", Cpu(Level::Avx2)));
    }
    if has_avx512 {
        found.push(("avx512", Cpu(Level::Avx512)));
    }
    if has_avx512 && has!("avx512vpopcntdq") {
        found.push(("avx512-popcount", Cpu(Level::Avx512Popcount)));
    }
    found
}

#[cfg(not(target_arch = "x86_64"))]
fn detect_extensions() -> Vec<(&'static str, Cpu)> {
    Vec::new()
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
    work()
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt,avx512f,avx512dq,avx512vl,avx512bw")]
fn with_avx512<T>(work: impl FnOnce() -> T) -> T {
    work()
}

#[cfg(target_arch = "x86_64")]
#[target_feature(
    enable = "avx2,bmi1,bmi2,lzcnt,popcnt,avx512f,avx512dq,avx512vl,avx512bw,avx512vpopcntdq"
)]
fn with_avx512_popcount<T>(work: impl FnOnce() -> T) -> T {
    work()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_instruction_set_makes_the_same_mask() {
        let wanted = 0x8421_0000_FFFE_1235_u64;
        for (name, cpu) in Cpu::available() {
            let mask = cpu.run_with_masks(|masks| masks.of(|place| wanted >> place & 1 == 1));
            assert_eq!(mask, wanted, "{name}");
        }
    }
}
