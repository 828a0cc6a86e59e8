// RUN: smalti-opt %s --split-input-file --verify-diagnostics | FileCheck %s --allow-empty
// CHECK-NOT: module

// expected-error @below {{must hold powers of two}}
#layout = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [24], warpsPerCTA = [4], order = [0]}>

// -----

// expected-error @below {{must hold powers of two}}
#layout = #ttg.blocked<{sizePerThread = [0], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>

// -----

// expected-error @below {{has rank 2}}
#layout = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4, 1], order = [0]}>

// -----

// expected-error @below {{each of the 1 axes once}}
#layout = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [1]}>

// -----

// expected-error @below {{no field `ordre`}}
#layout = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], ordre = [0]}>

// -----

// expected-error @below {{unsigned number}}
#layout = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [-4], order = [0]}>

// -----

// expected-error @below {{expected a list}}
#layout = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = 4, order = [0]}>

// -----

// expected-error @below {{steps 1, 2, 4}}
#layout = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0], CGALayout = [[2]]}>

// -----

// expected-error @below {{has 2 coordinates}}
#layout = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0], CGALayout = [[1, 0]]}>

// -----

// expected-error @below {{no axis would be left}}
#layout = #ttg.slice<{dim = 0, parent = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>}>

// -----

// expected-error @below {{no axis 2}}
#layout = #ttg.slice<{dim = 2, parent = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>}>

// -----

// expected-error @below {{only a distributed layout}}
#layout = #ttg.slice<{dim = 0, parent = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>}>

// -----

// expected-error @below {{needs the field `parent`}}
#layout = #ttg.slice<{dim = 0}>

// -----

// expected-error @below {{must be 0 or 1}}
#layout = #ttg.dot_op<{opIdx = 2, parent = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>}>

// -----

// expected-error @below {{takes no `kWidth`}}
#layout = #ttg.dot_op<{opIdx = 0, parent = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>, kWidth = 2}>

// -----

// expected-error @below {{only its left factor}}
#layout = #ttg.dot_op<{opIdx = 1, parent = #ttg.nvidia_mma<{versionMajor = 3, warpsPerCTA = [4, 1], instrShape = [16, 8, 16]}>, kWidth = 2}>

// -----

// expected-error @below {{needs a `kWidth`}}
#layout = #ttg.dot_op<{opIdx = 0, parent = #ttg.amd_mfma<{version = 3, warpsPerCTA = [4, 1], instrShape = [16, 16, 4], isTransposed = true}>}>

// -----

// expected-error @below {{8 or 16}}
#layout = #ttg.dot_op<{opIdx = 0, parent = #ttg.amd_wmma<{version = 1, ctaLayout = {warp = [[1, 0]]}}>, kWidth = 4}>

// -----

// expected-error @below {{4, 8 or 16}}
#layout = #ttg.dot_op<{opIdx = 0, parent = #ttg.amd_wmma<{version = 2, ctaLayout = {warp = [[1, 0]]}}>, kWidth = 2}>

// -----

// expected-error @below {{that a dot can produce}}
#layout = #ttg.dot_op<{opIdx = 0, parent = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>}>

// -----

// expected-error @below {{given twice}}
#layout = #ttg.dot_op<{opIdx = 0, opIdx = 0, parent = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>}>

// -----

// expected-error @below {{must be 2 or 3}}
#layout = #ttg.nvidia_mma<{versionMajor = 1, warpsPerCTA = [4, 1], instrShape = [16, 8, 16]}>

// -----

// expected-error @below {{at most 4}}
#layout = #ttg.amd_mfma<{version = 5, warpsPerCTA = [4, 1], instrShape = [16, 16, 4], isTransposed = true}>

// -----

// expected-error @below {{an MFMA instruction gives}}
#layout = #ttg.amd_mfma<{version = 3, warpsPerCTA = [4, 1], instrShape = [16, 32, 4], isTransposed = true}>

// -----

// expected-error @below {{32 or 64 bits}}
#layout = #ttg.amd_mfma<{version = 3, warpsPerCTA = [4, 1], instrShape = [16, 16, 4], isTransposed = true, elementBitWidth = 16}>

// -----

// expected-error @below {{`true` or `false`}}
#layout = #ttg.amd_mfma<{version = 3, warpsPerCTA = [4, 1], instrShape = [16, 16, 4], isTransposed = 1}>

// -----

// expected-error @below {{1, 2 or 3}}
#layout = #ttg.amd_wmma<{version = 4, ctaLayout = {warp = [[1, 0]]}}>

// -----

// expected-error @below {{no instruction of shape}}
#layout = #ttg.amd_wmma<{version = 3, ctaLayout = {warp = [[1, 0]]}}>

// -----

// expected-error @below {{to show its rank}}
#layout = #ttg.linear<{register = [], lane = [], warp = [], block = []}>

// -----

// expected-error @below {{reach every element}}
#layout = #ttg.linear<{register = [[2]], lane = [], warp = [], block = []}>

// -----

// expected-error @below {{no other basis repeats}}
#layout = #ttg.linear<{register = [[1]], lane = [[1]], warp = [], block = []}>

// -----

// expected-error @below {{too large}}
#layout = #ttg.linear<{register = [[1073741824]], lane = [], warp = [], block = []}>

// -----

// expected-error @below {{at most 2^62}}
#layout = #ttg.linear<{register = [[0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0]], lane = [], warp = [], block = []}>

// -----

// expected-error @below {{only a warp}}
#layout = #ttg.generic_linear<{register = [[1, 1]], lane = [[1, 0]], warp = [], block = []}>

// -----

// expected-error @below {{alignment must be a power of two}}
#layout = #ttg.shared_linear<{offset = [[1]]}, alignment = 12>

// -----

// expected-error @below {{only once}}
#layout = #ttg.shared_linear<{offset = [[1], [1]]}, alignment = 16>

// -----

// expected-error @below {{after the braces}}
#layout = #ttg.shared_linear<{offset = [[1]], alignment = 16}>

// -----

// expected-error @below {{each of the 2 axes once}}
#layout = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 1]}>

// -----

// expected-error @below {{0, 32, 64 or 128}}
#layout = #ttg.nvmma_shared<{swizzlingByteWidth = 16, elementBitWidth = 8}>

// -----

// expected-error @below {{cannot have 0 bits}}
#layout = #ttg.nvmma_shared<{swizzlingByteWidth = 32, elementBitWidth = 0}>

// -----

// expected-error @below {{at least one interval}}
#layout = #ttg.padded_shared<[] {order = [0], shape = [8]}>

// -----

// expected-error @below {{must be powers of two}}
#layout = #ttg.padded_shared<[4:+3] {order = [0], shape = [8]}>

// -----

// expected-error @below {{given twice}}
#layout = #ttg.padded_shared<[4:+1, 4:+2] {order = [0], shape = [8]}>

// -----

// expected-error @below {{powers of two}}
#layout = #ttg.padded_shared<[4:+1] {order = [0], shape = [6]}>

// -----

// expected-error @below {{the same element}}
#layout = #ttg.padded_shared<[4:+1] {offset = [[1], [0]], block = []}>

// -----

// expected-error @below {{along one axis}}
#layout = #ttg.padded_shared<[4:+1] {offset = [[1], [3]], block = []}>

// -----

// expected-error @below {{above 1}}
#layout = #ttg.partitioned_shared<{numPartitions = 1, numGroups = 1, partitionDim = 0, partitionLayout = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>}>

// -----

// expected-error @below {{`numGroups`}}
#layout = #ttg.partitioned_shared<{numPartitions = 2, numGroups = 0, partitionDim = 0, partitionLayout = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>}>

// -----

// expected-error @below {{no axis 2}}
#layout = #ttg.partitioned_shared<{numPartitions = 2, numGroups = 1, partitionDim = 2, partitionLayout = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>}>

// -----

// expected-error @below {{needs a shared layout}}
#layout = #ttg.partitioned_shared<{numPartitions = 2, numGroups = 1, partitionDim = 0, partitionLayout = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>}>

// -----

// expected-error @below {{at least one axis}}
!type = !ttg.memdesc<f32, #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>, #ttg.shared_memory>

// -----

// expected-error @below {{numbers or pointers}}
!type = !ttg.memdesc<8x8xindex, #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>, #ttg.shared_memory>

// -----

// expected-error @below {{cannot hold elements of 4 bits}}
!type = !ttg.memdesc<8x8xi4, #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>, #ttg.shared_memory>

// -----

// expected-error @below {{whole bytes}}
!type = !ttg.memdesc<8x8xi1, #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>, #ttg.shared_memory>

// -----

// expected-error @below {{not a layout of memory}}
!type = !ttg.memdesc<8x8xf32, #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>, #ttg.shared_memory>

// -----

// expected-error @below {{rank 2 or 3, not 1}}
!type = !ttg.memdesc<8xf32, #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>, #ttg.shared_memory>

// -----

// expected-error @below {{fewer axes}}
!type = !ttg.memdesc<8x8xf32, #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>, #ttg.shared_memory, 8>

// -----

// expected-error @below {{must be positive}}
!type = !ttg.memdesc<0x8x8xf32, #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>, #ttg.shared_memory>

// -----

// expected-error @below {{must be powers of two}}
!type = !ttg.memdesc<3x8xf32, #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>, #ttg.shared_memory>

// -----

// expected-error @below {{does not fit}}
!type = !ttg.memdesc<8x8xf32, #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>, #ttg.shared_memory, 4x8>

// -----

// expected-error @below {{needs `#ttg.shared_memory`}}
!type = !ttg.memdesc<8x8xf32, #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>, 3>

// -----

// expected-error @below {{takes 16 elements}}
!type = !ttg.memdesc<8x8xf16, #ttg.nvmma_shared<{swizzlingByteWidth = 32, elementBitWidth = 16}>, #ttg.shared_memory>

// -----

// expected-error @below {{of shape [8]}}
!type = !ttg.memdesc<4xf32, #ttg.padded_shared<[4:+1] {order = [0], shape = [8]}>, #ttg.shared_memory>
