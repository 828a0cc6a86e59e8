// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
// Every layout of ttg with and without its optional fields, and the types.
#blocked = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [1, 32], warpsPerCTA = [2, 2], order = [0, 1], CGALayout = [[1, 0], [0, 0], [0, 1]]}>
#generic_linear = #ttg.generic_linear<{register = [], lane = [[1, 0]], warp = [[1, 1]], block = []}>
#linear = #ttg.linear<{register = [[0, 1]], lane = [[1, 0], [0, 0]], warp = [[0, 2]], block = []}>
#mma = #ttg.nvidia_mma<{versionMajor = 2, versionMinor = 0, warpsPerCTA = [2, 2], instrShape = [16, 8]}>
#mma1 = #ttg.nvidia_mma<{versionMajor = 3, versionMinor = 0, warpsPerCTA = [4, 1], CGALayout = [[1, 0]], instrShape = [16, 64, 16]}>
#mma2 = #ttg.amd_mfma<{version = 3, warpsPerCTA = [2, 2], instrShape = [32, 32, 8], isTransposed = true}>
#mma3 = #ttg.amd_mfma<{version = 4, warpsPerCTA = [1, 4], instrShape = [16, 16, 4], isTransposed = false, tilesPerWarp = [2, 1], elementBitWidth = 64}>
#mma4 = #ttg.amd_wmma<{version = 1, isTranspose = false, ctaLayout = {warp = [[0, 1], [1, 0]]}}>
#mma5 = #ttg.amd_wmma<{version = 3, isTranspose = true, ctaLayout = {register = [[0, 1]], warp = [[1, 0]]}, CGALayout = [[0, 1]], instrShape = [32, 16, 64]}>
#shared = #ttg.amd_rotating_shared<{vec = 4, perPhase = 1, maxPhase = 8, order = [0, 1]}>
#shared1 = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = true, elementBitWidth = 8, fp4Padded = true}>
#shared2 = #ttg.nvmma_shared<{swizzlingByteWidth = 0, transposed = false, elementBitWidth = 32, rank = 1}>
#shared3 = #ttg.nvmma_shared<{swizzlingByteWidth = 32, transposed = false, elementBitWidth = 16, CGALayout = [[0, 1, 0]]}>
#shared4 = #ttg.padded_shared<[32:+4, 256:+8] {order = [1, 0], shape = [16, 32]}>
#shared5 = #ttg.padded_shared<[2:+1] {offset = [[2], [1]], block = []}>
#shared6 = #ttg.swizzled_shared<{vec = 8, perPhase = 2, maxPhase = 4, order = [1, 0]}>
#shared7 = #ttg.shared_linear<{offset = [[0, 1], [1, 1]]}, alignment = 16>
#shared8 = #ttg.shared_linear<{offset = [[1], [0]], block = [[2]]}, alignment = 128>
#smem = #ttg.shared_memory
#shared9 = #ttg.partitioned_shared<{numPartitions = 2, numGroups = 4, partitionDim = 0, partitionLayout = #shared6}>
module attributes {test.distributed = [#blocked, #blocked1, #ttg.slice<{dim = 1, parent = #blocked}>, #ttg.dot_op<{opIdx = 1, parent = #blocked}>, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 2}>, #linear, #generic_linear], test.matrix = [#mma1, #mma2, #mma3, #mma4, #mma5], test.shared = [#shared, #shared1, #shared2, #shared3, #shared4, #shared5, #shared9, #shared7, #shared8], test.types = [!ttg.async.token, !ttg.memdesc<16x32xf16, #shared6, #smem>, !ttg.memdesc<3x16x32x!tt.ptr<f32>, #shared6, #smem, mutable>, !ttg.memdesc<8x32xi8, #shared6, #smem, 16x32>, !ttg.memdesc<16x32xf32, #shared6, #smem, mutable, 3x16x32>]} {
}
