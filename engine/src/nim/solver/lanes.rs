//! Vectors of bytes, on each instruction set. This is the only module with `unsafe`.
//!
//! It is needed for two things, neither of which safe Rust can say:
//! - *The processor has these instructions.* The vector types are private and reach other code
//!   only through [`Instructions::run`], which has checked.
//! - *These bytes are a vector.* Both are plain data of one size, and every pattern is valid.
#![allow(unsafe_code)]

/// A vector made of one or more blocks of 16 bytes. Shuffles stay within a block.
pub trait Lanes: Copy {
    /// The length in bytes.
    const LEN: usize;
    /// The first [`Self::LEN`] of `bytes`.
    fn load(bytes: &[u8]) -> Self;
    /// The vector whose `i`-th block is `block(i)`.
    fn from_blocks(block: impl Fn(usize) -> Block) -> Self;
    /// Writes to the first [`Self::LEN`] of `bytes`.
    fn store(self, bytes: &mut [u8]);
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    /// Moves each byte's high nibble down. What replaces it is unspecified.
    fn shift_nibble(self) -> Self;
    /// Looks up each byte of `indices` in its block. It must be below 16, or from 128 up for a 0.
    fn lookup(self, indices: Self) -> Self;
    /// Interleaves the low halves of the blocks, and the high halves.
    fn zip(self, other: Self) -> [Self; 2];
}

/// What the narrowest vector holds.
pub type Block = [u8; 16];

/// Eight values as bytes, low byte first.
#[inline(always)]
pub fn block_of(values: &[u16; 8]) -> Block {
    // SAFETY: both are 16 bytes of plain data.
    unsafe { std::mem::transmute(values.map(u16::to_le)) }
}

/// Work that is written once, for vectors of any length.
pub trait Kernel {
    type Output;
    /// Must be inlined with all that it calls, to be compiled for the caller's instructions.
    fn run<V: Lanes>(self) -> Self::Output;
}

macro_rules! lanes {
    ($name:ident($raw:ty), $and:expr, $or:expr, $xor:expr, $shift:expr, $lookup:expr,
     $zip_low:expr, $zip_high:expr) => {
        #[derive(Clone, Copy)]
        struct $name($raw);

        #[allow(unused_unsafe, reason = "some instruction sets have safe intrinsics")]
        impl Lanes for $name {
            const LEN: usize = size_of::<$raw>();

            #[inline(always)]
            fn load(bytes: &[u8]) -> Self {
                // SAFETY: the slicing checks the length.
                Self(unsafe { bytes[..Self::LEN].as_ptr().cast::<$raw>().read_unaligned() })
            }
            #[inline(always)]
            fn from_blocks(block: impl Fn(usize) -> Block) -> Self {
                let mut blocks = [[0; 16]; Self::LEN / 16];
                for (i, slot) in blocks.iter_mut().enumerate() {
                    *slot = block(i);
                }
                Self::load(blocks.as_flattened())
            }
            #[inline(always)]
            fn store(self, bytes: &mut [u8]) {
                // SAFETY: the slicing checks the length.
                unsafe { bytes[..Self::LEN].as_mut_ptr().cast::<$raw>().write_unaligned(self.0) }
            }
            #[inline(always)]
            fn zip(self, other: Self) -> [Self; 2] {
                // SAFETY: `Instructions::run` has checked for the instructions.
                unsafe { [Self($zip_low(self.0, other.0)), Self($zip_high(self.0, other.0))] }
            }
            lanes!(and(other) = $and; or(other) = $or; xor(other) = $xor; lookup(other) = $lookup;
                   shift_nibble() = $shift);
        }
    };
    ($($method:ident($($other:ident)?) = $intrinsic:expr);*) => {$(
        #[inline(always)]
        fn $method(self $(, $other: Self)?) -> Self {
            // SAFETY: `Instructions::run` has checked for the instructions.
            Self(unsafe { $intrinsic(self.0 $(, $other.0)?) })
        }
    )*};
}

#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::*;
#[cfg(target_arch = "x86_64")]
lanes! { Ssse3(__m128i), _mm_and_si128, _mm_or_si128, _mm_xor_si128, _mm_srli_epi16::<4>,
_mm_shuffle_epi8, _mm_unpacklo_epi8, _mm_unpackhi_epi8 }
#[cfg(target_arch = "x86_64")]
lanes! { Avx2(__m256i), _mm256_and_si256, _mm256_or_si256, _mm256_xor_si256,
_mm256_srli_epi16::<4>, _mm256_shuffle_epi8, _mm256_unpacklo_epi8, _mm256_unpackhi_epi8 }
#[cfg(target_arch = "x86_64")]
lanes! { Avx512(__m512i), _mm512_and_si512, _mm512_or_si512, _mm512_xor_si512,
_mm512_srli_epi16::<4>, _mm512_shuffle_epi8, _mm512_unpacklo_epi8, _mm512_unpackhi_epi8 }

#[cfg(target_arch = "aarch64")]
use std::arch::aarch64::*;
#[cfg(target_arch = "aarch64")]
lanes! { Neon(uint8x16_t), vandq_u8, vorrq_u8, veorq_u8, vshrq_n_u8::<4>, vqtbl1q_u8, vzip1q_u8,
vzip2q_u8 }

#[cfg(target_arch = "wasm32")]
use std::arch::wasm32::*;
#[cfg(target_arch = "wasm32")]
lanes! { Simd128(v128), v128_and, v128_or, v128_xor, |v| u16x8_shr(v, 4), u8x16_swizzle,
u8x16_shuffle::<0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23>,
u8x16_shuffle::<8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31> }

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, BitXor};
lanes! { Portable(u128), BitAnd::bitand, BitOr::bitor, BitXor::bitxor, |v| v >> 4,
|table, at| bytewise(table, at, |table, at, i| *table.get(usize::from(at[i])).unwrap_or(&0)),
|a, b| bytewise(a, b, |a, b, i| [a, b][i % 2][i / 2]),
|a, b| bytewise(a, b, |a, b, i| [a, b][i % 2][8 + i / 2]) }

fn bytewise(a: u128, b: u128, byte: impl Fn(&Block, &Block, usize) -> u8) -> u128 {
    u128::from_ne_bytes(from_fn(|i| byte(&a.to_ne_bytes(), &b.to_ne_bytes(), i)))
}

/// A set of vector instructions that this processor has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Instructions(&'static str);

macro_rules! instructions {
    ($($arch:literal $feature:tt $lanes:ident if $present:expr;)*) => {
        impl Instructions {
            /// Every set that this processor has, the fastest first. The last needs no vectors.
            pub fn available() -> Vec<Self> {
                let sets = [$(#[cfg(target_arch = $arch)] ($feature, $present),)* ("portable", true)];
                sets.into_iter().filter(|set| set.1).map(|set| Self(set.0)).collect()
            }

            /// The name of the set, such as `avx2`.
            pub fn name(self) -> &'static str {
                self.0
            }

            pub(super) fn run<K: Kernel>(self, kernel: K) -> K::Output {
                $(#[cfg(target_arch = $arch)]
                if self.0 == $feature {
                    #[target_feature(enable = $feature)]
                    unsafe fn run<K: Kernel>(kernel: K) -> K::Output {
                        kernel.run::<$lanes>()
                    }
                    // SAFETY: only `available` makes an `Instructions`, and it found this set.
                    return unsafe { run(kernel) };
                })*
                kernel.run::<Portable>()
            }
        }
    };
}

instructions! {
    "x86_64" "avx512bw" Avx512 if is_x86_feature_detected!("avx512bw");
    "x86_64" "avx2" Avx2 if is_x86_feature_detected!("avx2");
    "x86_64" "ssse3" Ssse3 if is_x86_feature_detected!("ssse3");
    "aarch64" "neon" Neon if std::arch::is_aarch64_feature_detected!("neon");
    // A browser without SIMD refuses the whole module.
    "wasm32" "simd128" Simd128 if true;
}
