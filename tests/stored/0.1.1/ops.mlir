#access_group = #llvm.access_group<id = distinct[0]<>>
#access_group1 = #llvm.access_group<id = distinct[1]<>>
#blocked = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [2, 1], threadsPerWarp = [8, 4], warpsPerCTA = [1, 4], order = [0, 1]}>
#blocked2 = #ttg.blocked<{sizePerThread = [2], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#blocked3 = #ttg.blocked<{sizePerThread = [2, 2], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked4 = #ttg.blocked<{sizePerThread = [2, 2], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [0, 1]}>
#blocked5 = #ttg.blocked<{sizePerThread = [4], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#linear = #ttg.linear<{register = [[1, 0]], lane = [[2, 0], [4, 0], [8, 0], [0, 1], [0, 2]], warp = [[0, 4], [0, 8]], block = []}>
#loc = loc("k.py":1:2)
#loop_annotation = #llvm.loop_annotation<mustProgress = true>
#loop_annotation1 = #llvm.loop_annotation<>
#loop_distribute = #llvm.loop_distribute<disable = true>
#loop_interleave = #llvm.loop_interleave<count = 1 : i8>
#loop_licm = #llvm.loop_licm<disable = true, versioningDisable = false>
#loop_peeled = #llvm.loop_peeled<count = 1 : i64>
#loop_pipeline = #llvm.loop_pipeline<initiationinterval = 3 : i32>
#loop_unswitch = #llvm.loop_unswitch<partialDisable = true>
#loop_vectorize = #llvm.loop_vectorize<predicateEnable = true, scalableEnable = false, width = 4 : i64>
#mma = #ttg.nvidia_mma<{versionMajor = 2, versionMinor = 0, warpsPerCTA = [2, 2], instrShape = [16, 8]}>
#loc1 = loc(fused<"loop">[#loc])
#loop_annotation2 = #llvm.loop_annotation<licm = #loop_licm>
#loop_unroll = #llvm.loop_unroll<disable = false, count = 2 : i32, runtimeDisable = true, full = true, followupUnrolled = #loop_annotation, followupRemainder = #loop_annotation1>
#loop_unroll_and_jam = #llvm.loop_unroll_and_jam<count = 1 : i64, followupOuter = #loop_annotation1>
#loop_annotation3 = #llvm.loop_annotation<disableNonforced = true, vectorize = #loop_vectorize, interleave = #loop_interleave, unroll = #loop_unroll, unrollAndJam = #loop_unroll_and_jam, distribute = #loop_distribute, pipeline = #loop_pipeline, peeled = #loop_peeled, unswitch = #loop_unswitch, isVectorized = false, startLoc = #loc1, parallelAccesses = #access_group, #access_group1>
module {
  module {
    func.func @bitcast(%arg0: f32, %arg1: vector<8x128xi16>) {
      %0 = arith.bitcast %arg0 : f32 to i32
      %1 = arith.bitcast %arg1 : vector<8x128xi16> to vector<8x128xbf16>
      return
    }
    func.func @convertf(%arg0: f16, %arg1: vector<8x128xbf16>) {
      %0 = arith.convertf %arg0 : f16 to bf16
      %1 = arith.convertf %arg0 fastmath<none> : f16 to bf16
      %2 = arith.convertf %arg0 to_nearest_even : f16 to bf16
      %3 = arith.convertf %arg0 upward fastmath<nsz,arcp> : f16 to bf16
      %4 = arith.convertf %arg1 : vector<8x128xbf16> to vector<8x128xf16>
      return
    }
    func.func @extf(%arg0: f32, %arg1: vector<8x128xbf16>) {
      %0 = arith.extf %arg0 : f32 to f64
      %1 = arith.extf %arg0 fastmath<none> : f32 to f64
      %2 = arith.extf %arg1 : vector<8x128xbf16> to vector<8x128xf32>
      return
    }
    func.func @extsi(%arg0: i16, %arg1: vector<8x128xi1>) {
      %0 = arith.extsi %arg0 : i16 to i32
      %1 = arith.extsi %arg1 : vector<8x128xi1> to vector<8x128xi8>
      return
    }
    func.func @extui(%arg0: i16, %arg1: vector<8x128xi1>) {
      %0 = arith.extui %arg0 : i16 to i32
      %1 = arith.extui %arg0 nneg : i16 to i32
      %2 = arith.extui %arg1 : vector<8x128xi1> to vector<8x128xi8>
      return
    }
    func.func @fptosi(%arg0: f32, %arg1: vector<8x128xbf16>) {
      %0 = arith.fptosi %arg0 : f32 to i32
      %1 = arith.fptosi %arg1 : vector<8x128xbf16> to vector<8x128xi1>
      return
    }
    func.func @fptoui(%arg0: f32, %arg1: vector<8x128xbf16>) {
      %0 = arith.fptoui %arg0 : f32 to i32
      %1 = arith.fptoui %arg1 : vector<8x128xbf16> to vector<8x128xi1>
      return
    }
    func.func @index_cast(%arg0: i32, %arg1: vector<8x128xindex>) {
      %0 = arith.index_cast %arg0 : i32 to index
      %1 = arith.index_cast %arg1 : vector<8x128xindex> to vector<8x128xi64>
      return
    }
    func.func @index_castui(%arg0: i32, %arg1: vector<8x128xindex>) {
      %0 = arith.index_castui %arg0 : i32 to index
      %1 = arith.index_castui %arg0 nneg : i32 to index
      %2 = arith.index_castui %arg1 : vector<8x128xindex> to vector<8x128xi64>
      return
    }
    func.func @scaling_extf(%arg0: f4E2M1FN, %arg1: f8E8M0FNU, %arg2: vector<8x128xf8E4M3FN>, %arg3: vector<8x128xf8E8M0FNU>) {
      %0 = arith.scaling_extf %arg0, %arg1 : f4E2M1FN, f8E8M0FNU to f32
      %1 = arith.scaling_extf %arg0, %arg1 fastmath<none> : f4E2M1FN, f8E8M0FNU to f32
      %2 = arith.scaling_extf %arg2, %arg3 : vector<8x128xf8E4M3FN>, vector<8x128xf8E8M0FNU> to vector<8x128xbf16>
      return
    }
    func.func @scaling_truncf(%arg0: f32, %arg1: f8E8M0FNU, %arg2: vector<8x128xbf16>, %arg3: vector<8x128xf8E8M0FNU>) {
      %0 = arith.scaling_truncf %arg0, %arg1 : f32, f8E8M0FNU to f4E2M1FN
      %1 = arith.scaling_truncf %arg0, %arg1 fastmath<none> : f32, f8E8M0FNU to f4E2M1FN
      %2 = arith.scaling_truncf %arg0, %arg1 to_nearest_even : f32, f8E8M0FNU to f4E2M1FN
      %3 = arith.scaling_truncf %arg0, %arg1 upward fastmath<nsz,arcp> : f32, f8E8M0FNU to f4E2M1FN
      %4 = arith.scaling_truncf %arg2, %arg3 : vector<8x128xbf16>, vector<8x128xf8E8M0FNU> to vector<8x128xf8E4M3FN>
      return
    }
    func.func @sitofp(%arg0: i32, %arg1: vector<8x128xi1>) {
      %0 = arith.sitofp %arg0 : i32 to f32
      %1 = arith.sitofp %arg1 : vector<8x128xi1> to vector<8x128xbf16>
      return
    }
    func.func @truncf(%arg0: f64, %arg1: vector<8x128xf32>) {
      %0 = arith.truncf %arg0 : f64 to f32
      %1 = arith.truncf %arg0 fastmath<none> : f64 to f32
      %2 = arith.truncf %arg0 to_nearest_even : f64 to f32
      %3 = arith.truncf %arg0 upward fastmath<nsz,arcp> : f64 to f32
      %4 = arith.truncf %arg1 : vector<8x128xf32> to vector<8x128xbf16>
      return
    }
    func.func @trunci(%arg0: i32, %arg1: vector<8x128xi8>) {
      %0 = arith.trunci %arg0 : i32 to i16
      %1 = arith.trunci %arg0 overflow<nsw> : i32 to i16
      %2 = arith.trunci %arg1 : vector<8x128xi8> to vector<8x128xi1>
      return
    }
    func.func @uitofp(%arg0: i32, %arg1: vector<8x128xi1>) {
      %0 = arith.uitofp %arg0 : i32 to f32
      %1 = arith.uitofp %arg0 nneg : i32 to f32
      %2 = arith.uitofp %arg1 : vector<8x128xi1> to vector<8x128xbf16>
      return
    }
  }
  module {
    func.func @cmpf(%arg0: f32, %arg1: vector<8x128xf16>) {
      %0 = arith.cmpf false, %arg0, %arg0 : f32
      %1 = arith.cmpf olt, %arg0, %arg0 fastmath<fast> : f32
      %2 = arith.cmpf false, %arg1, %arg1 : vector<8x128xf16>
      return
    }
    func.func @cmpi(%arg0: i32, %arg1: vector<8x128xi1>) {
      %0 = arith.cmpi eq, %arg0, %arg0 : i32
      %1 = arith.cmpi eq, %arg1, %arg1 : vector<8x128xi1>
      return
    }
    func.func @select(%arg0: i1, %arg1: i32, %arg2: vector<8x128xi1>, %arg3: vector<8x128xf32>) {
      %0 = arith.select %arg0, %arg1, %arg1 : i32
      %1 = arith.select %arg2, %arg3, %arg3 : vector<8x128xi1>, vector<8x128xf32>
      return
    }
  }
  module {
    func.func @constant() {
      %true = arith.constant true
      %false = arith.constant false
      %c7_i32 = arith.constant 7 : i32
      %c-7_i32 = arith.constant -7 : i32
      %c7 = arith.constant 7 : index
      %c-1 = arith.constant -1 : index
      %cst = arith.constant 5.000000e-01 : f32
      %cst_0 = arith.constant 0xFF800000 : f32
      %cst_1 = arith.constant 1.000980e-01 : bf16
      %cst_2 = arith.constant 2.500000e+00 : f64
      %cst_3 = arith.constant -0.000000e+00 : f16
      %cst_4 = arith.constant dense<0.000000e+00> : vector<8x128xf32>
      %cst_5 = arith.constant dense<3> : vector<[4]xi32>
      %cst_6 = arith.constant dense<true> : vector<i1>
      %cst_7 = arith.constant dense<[[1, -2], [3, -4]]> : tensor<2x2xi8>
      %cst_8 = arith.constant dense<[0, 1, 2, 3]> : tensor<4xindex>
      %cst_9 = arith.constant dense<[(1.000000e+00,2.000000e+00), (3.000000e+00,4.000000e+00)]> : tensor<2xcomplex<f32>>
      %cst_10 = arith.constant sparse<[[0, 1], [3, 2]], [1.500000e+00, 2.500000e+00]> : tensor<4x4xf32>
      return
    }
  }
  module {
    func.func @addf(%arg0: f32, %arg1: vector<8x128xf16>) {
      %0 = arith.addf %arg0, %arg0 : f32
      %1 = arith.addf %arg0, %arg0 fastmath<fast> : f32
      %2 = arith.addf %arg0, %arg0 to_nearest_even : f32
      %3 = arith.addf %arg0, %arg0 upward fastmath<nsz,arcp> : f32
      %4 = arith.addf %arg1, %arg1 : vector<8x128xf16>
      return
    }
    func.func @divf(%arg0: f32, %arg1: vector<8x128xf16>) {
      %0 = arith.divf %arg0, %arg0 : f32
      %1 = arith.divf %arg0, %arg0 fastmath<fast> : f32
      %2 = arith.divf %arg0, %arg0 to_nearest_even : f32
      %3 = arith.divf %arg0, %arg0 upward fastmath<nsz,arcp> : f32
      %4 = arith.divf %arg1, %arg1 : vector<8x128xf16>
      return
    }
    func.func @flush_denormals(%arg0: f32, %arg1: vector<8x128xf16>) {
      %0 = arith.flush_denormals %arg0 : f32
      %1 = arith.flush_denormals %arg0 fastmath<fast> : f32
      %2 = arith.flush_denormals %arg1 : vector<8x128xf16>
      return
    }
    func.func @maximumf(%arg0: f32, %arg1: vector<8x128xf16>) {
      %0 = arith.maximumf %arg0, %arg0 : f32
      %1 = arith.maximumf %arg0, %arg0 fastmath<fast> : f32
      %2 = arith.maximumf %arg1, %arg1 : vector<8x128xf16>
      return
    }
    func.func @maximumnumf(%arg0: f32, %arg1: vector<8x128xf16>) {
      %0 = arith.maximumnumf %arg0, %arg0 : f32
      %1 = arith.maximumnumf %arg0, %arg0 fastmath<fast> : f32
      %2 = arith.maximumnumf %arg1, %arg1 : vector<8x128xf16>
      return
    }
    func.func @maxnumf(%arg0: f32, %arg1: vector<8x128xf16>) {
      %0 = arith.maxnumf %arg0, %arg0 : f32
      %1 = arith.maxnumf %arg0, %arg0 fastmath<fast> : f32
      %2 = arith.maxnumf %arg1, %arg1 : vector<8x128xf16>
      return
    }
    func.func @minimumf(%arg0: f32, %arg1: vector<8x128xf16>) {
      %0 = arith.minimumf %arg0, %arg0 : f32
      %1 = arith.minimumf %arg0, %arg0 fastmath<fast> : f32
      %2 = arith.minimumf %arg1, %arg1 : vector<8x128xf16>
      return
    }
    func.func @minimumnumf(%arg0: f32, %arg1: vector<8x128xf16>) {
      %0 = arith.minimumnumf %arg0, %arg0 : f32
      %1 = arith.minimumnumf %arg0, %arg0 fastmath<fast> : f32
      %2 = arith.minimumnumf %arg1, %arg1 : vector<8x128xf16>
      return
    }
    func.func @minnumf(%arg0: f32, %arg1: vector<8x128xf16>) {
      %0 = arith.minnumf %arg0, %arg0 : f32
      %1 = arith.minnumf %arg0, %arg0 fastmath<fast> : f32
      %2 = arith.minnumf %arg1, %arg1 : vector<8x128xf16>
      return
    }
    func.func @mulf(%arg0: f32, %arg1: vector<8x128xf16>) {
      %0 = arith.mulf %arg0, %arg0 : f32
      %1 = arith.mulf %arg0, %arg0 fastmath<fast> : f32
      %2 = arith.mulf %arg0, %arg0 to_nearest_even : f32
      %3 = arith.mulf %arg0, %arg0 upward fastmath<nsz,arcp> : f32
      %4 = arith.mulf %arg1, %arg1 : vector<8x128xf16>
      return
    }
    func.func @negf(%arg0: f32, %arg1: vector<8x128xf16>) {
      %0 = arith.negf %arg0 : f32
      %1 = arith.negf %arg0 fastmath<fast> : f32
      %2 = arith.negf %arg1 : vector<8x128xf16>
      return
    }
    func.func @remf(%arg0: f32, %arg1: vector<8x128xf16>) {
      %0 = arith.remf %arg0, %arg0 : f32
      %1 = arith.remf %arg0, %arg0 fastmath<fast> : f32
      %2 = arith.remf %arg1, %arg1 : vector<8x128xf16>
      return
    }
    func.func @subf(%arg0: f32, %arg1: vector<8x128xf16>) {
      %0 = arith.subf %arg0, %arg0 : f32
      %1 = arith.subf %arg0, %arg0 fastmath<fast> : f32
      %2 = arith.subf %arg0, %arg0 to_nearest_even : f32
      %3 = arith.subf %arg0, %arg0 upward fastmath<nsz,arcp> : f32
      %4 = arith.subf %arg1, %arg1 : vector<8x128xf16>
      return
    }
  }
  module {
    func.func @addi(%arg0: i32, %arg1: vector<8x128xi1>) {
      %0 = arith.addi %arg0, %arg0 : i32
      %1 = arith.addi %arg0, %arg0 overflow<nsw> : i32
      %2 = arith.addi %arg1, %arg1 : vector<8x128xi1>
      return
    }
    func.func @addui_extended(%arg0: i32, %arg1: vector<8x128xi1>) {
      %sum, %overflow = arith.addui_extended %arg0, %arg0 : i32, i1
      %sum_0, %overflow_1 = arith.addui_extended %arg1, %arg1 : vector<8x128xi1>, vector<8x128xi1>
      return
    }
    func.func @andi(%arg0: i32, %arg1: vector<8x128xi1>) {
      %0 = arith.andi %arg0, %arg0 : i32
      %1 = arith.andi %arg1, %arg1 : vector<8x128xi1>
      return
    }
    func.func @ceildivsi(%arg0: i32, %arg1: vector<8x128xi1>) {
      %0 = arith.ceildivsi %arg0, %arg0 : i32
      %1 = arith.ceildivsi %arg1, %arg1 : vector<8x128xi1>
      return
    }
    func.func @ceildivui(%arg0: i32, %arg1: vector<8x128xi1>) {
      %0 = arith.ceildivui %arg0, %arg0 : i32
      %1 = arith.ceildivui %arg1, %arg1 : vector<8x128xi1>
      return
    }
    func.func @divsi(%arg0: i32, %arg1: vector<8x128xi1>) {
      %0 = arith.divsi %arg0, %arg0 : i32
      %1 = arith.divsi %arg0, %arg0 exact : i32
      %2 = arith.divsi %arg1, %arg1 : vector<8x128xi1>
      return
    }
    func.func @divui(%arg0: i32, %arg1: vector<8x128xi1>) {
      %0 = arith.divui %arg0, %arg0 : i32
      %1 = arith.divui %arg0, %arg0 exact : i32
      %2 = arith.divui %arg1, %arg1 : vector<8x128xi1>
      return
    }
    func.func @floordivsi(%arg0: i32, %arg1: vector<8x128xi1>) {
      %0 = arith.floordivsi %arg0, %arg0 : i32
      %1 = arith.floordivsi %arg1, %arg1 : vector<8x128xi1>
      return
    }
    func.func @maxsi(%arg0: i32, %arg1: vector<8x128xi1>) {
      %0 = arith.maxsi %arg0, %arg0 : i32
      %1 = arith.maxsi %arg1, %arg1 : vector<8x128xi1>
      return
    }
    func.func @maxui(%arg0: i32, %arg1: vector<8x128xi1>) {
      %0 = arith.maxui %arg0, %arg0 : i32
      %1 = arith.maxui %arg1, %arg1 : vector<8x128xi1>
      return
    }
    func.func @minsi(%arg0: i32, %arg1: vector<8x128xi1>) {
      %0 = arith.minsi %arg0, %arg0 : i32
      %1 = arith.minsi %arg1, %arg1 : vector<8x128xi1>
      return
    }
    func.func @minui(%arg0: i32, %arg1: vector<8x128xi1>) {
      %0 = arith.minui %arg0, %arg0 : i32
      %1 = arith.minui %arg1, %arg1 : vector<8x128xi1>
      return
    }
    func.func @muli(%arg0: i32, %arg1: vector<8x128xi1>) {
      %0 = arith.muli %arg0, %arg0 : i32
      %1 = arith.muli %arg0, %arg0 overflow<nsw> : i32
      %2 = arith.muli %arg1, %arg1 : vector<8x128xi1>
      return
    }
    func.func @mulsi_extended(%arg0: i32, %arg1: vector<8x128xi1>) {
      %low, %high = arith.mulsi_extended %arg0, %arg0 : i32
      %low_0, %high_1 = arith.mulsi_extended %arg1, %arg1 : vector<8x128xi1>
      return
    }
    func.func @mului_extended(%arg0: i32, %arg1: vector<8x128xi1>) {
      %low, %high = arith.mului_extended %arg0, %arg0 : i32
      %low_0, %high_1 = arith.mului_extended %arg1, %arg1 : vector<8x128xi1>
      return
    }
    func.func @ori(%arg0: i32, %arg1: vector<8x128xi1>) {
      %0 = arith.ori %arg0, %arg0 : i32
      %1 = arith.ori %arg1, %arg1 : vector<8x128xi1>
      return
    }
    func.func @remsi(%arg0: i32, %arg1: vector<8x128xi1>) {
      %0 = arith.remsi %arg0, %arg0 : i32
      %1 = arith.remsi %arg1, %arg1 : vector<8x128xi1>
      return
    }
    func.func @remui(%arg0: i32, %arg1: vector<8x128xi1>) {
      %0 = arith.remui %arg0, %arg0 : i32
      %1 = arith.remui %arg1, %arg1 : vector<8x128xi1>
      return
    }
    func.func @shli(%arg0: i32, %arg1: vector<8x128xi1>) {
      %0 = arith.shli %arg0, %arg0 : i32
      %1 = arith.shli %arg0, %arg0 overflow<nsw> : i32
      %2 = arith.shli %arg1, %arg1 : vector<8x128xi1>
      return
    }
    func.func @shrsi(%arg0: i32, %arg1: vector<8x128xi1>) {
      %0 = arith.shrsi %arg0, %arg0 : i32
      %1 = arith.shrsi %arg0, %arg0 exact : i32
      %2 = arith.shrsi %arg1, %arg1 : vector<8x128xi1>
      return
    }
    func.func @shrui(%arg0: i32, %arg1: vector<8x128xi1>) {
      %0 = arith.shrui %arg0, %arg0 : i32
      %1 = arith.shrui %arg0, %arg0 exact : i32
      %2 = arith.shrui %arg1, %arg1 : vector<8x128xi1>
      return
    }
    func.func @subi(%arg0: i32, %arg1: vector<8x128xi1>) {
      %0 = arith.subi %arg0, %arg0 : i32
      %1 = arith.subi %arg0, %arg0 overflow<nsw> : i32
      %2 = arith.subi %arg1, %arg1 : vector<8x128xi1>
      return
    }
    func.func @subui_extended(%arg0: i32, %arg1: vector<8x128xi1>) {
      %diff, %borrow = arith.subui_extended %arg0, %arg0 : i32, i1
      %diff_0, %borrow_1 = arith.subui_extended %arg1, %arg1 : vector<8x128xi1>, vector<8x128xi1>
      return
    }
    func.func @xori(%arg0: i32, %arg1: vector<8x128xi1>) {
      %0 = arith.xori %arg0, %arg0 : i32
      %1 = arith.xori %arg1, %arg1 : vector<8x128xi1>
      return
    }
  }
  module {
    func.func @check(%arg0: i1) {
      cf.assert %arg0, "must hold"
      cf.assert %arg0, ""
      cf.assert %arg0, "line\0Abreak, \22quotes\22 and \E2\9C\93" {user.tag}
      return
    }
  }
  module {
    func.func @jump(%arg0: i32, %arg1: vector<4xf32>, %arg2: tensor<?xi8>) -> i32 {
      cf.br ^bb1
    ^bb1:  // pred: ^bb0
      cf.br ^bb2(%arg0, %arg1, %arg2 : i32, vector<4xf32>, tensor<?xi8>) {user.tag}
    ^bb2(%0: i32, %1: vector<4xf32>, %2: tensor<?xi8>):  // pred: ^bb1
      return %0 : i32
    ^bb3:  // pred: ^bb3
      cf.br ^bb3
    }
  }
  module {
    func.func @fork(%arg0: i1, %arg1: i32, %arg2: vector<4xf32>, %arg3: tensor<?xi8>) {
      cf.cond_br %arg0, ^bb1, ^bb1
    ^bb1:  // 2 preds: ^bb0, ^bb0
      cf.cond_br %arg0 weights([90, 10]), ^bb2(%arg1 : i32), ^bb4 {user.tag}
    ^bb2(%0: i32):  // 2 preds: ^bb1, ^bb3
      cf.cond_br %arg0, ^bb4, ^bb3(%arg2, %arg3 : vector<4xf32>, tensor<?xi8>)
    ^bb3(%1: vector<4xf32>, %2: tensor<?xi8>):  // 2 preds: ^bb2, ^bb3
      cf.cond_br %arg0 weights([0, 1]), ^bb2(%0 : i32), ^bb3(%1, %2 : vector<4xf32>, tensor<?xi8>)
    ^bb4:  // 2 preds: ^bb1, ^bb2
      return
    }
  }
  module {
    func.func @pick(%arg0: i32, %arg1: i64, %arg2: i1, %arg3: vector<4xf32>, %arg4: tensor<?xi8>) {
      cf.switch %arg0 : i32, [
        default: ^bb1]
    ^bb1:  // 2 preds: ^bb0, ^bb3
      cf.switch %arg0 : i32, [
        default: ^bb2(%arg3 : vector<4xf32>),
        0: ^bb4,
        17: ^bb3(%arg0, %arg4 : i32, tensor<?xi8>),
        2147483647: ^bb2(%arg3 : vector<4xf32>)
      ] {user.tag}
    ^bb2(%0: vector<4xf32>):  // 2 preds: ^bb1, ^bb1
      cf.switch %arg1 : i64, [
        default: ^bb4,
        4294967296: ^bb4
      ]
    ^bb3(%1: i32, %2: tensor<?xi8>):  // pred: ^bb1
      cf.switch %arg2 : i1, [
        default: ^bb4,
        0: ^bb1
      ]
    ^bb4:  // 4 preds: ^bb1, ^bb2, ^bb2, ^bb3
      return
    }
  }
  module {
    func.func private @nothing()
    func.func private @"two results"(vector<4xf32>, tensor<?xi8>) -> (i32, tensor<?xi8>)
    func.func @caller(%arg0: vector<4xf32>, %arg1: tensor<?xi8>, %arg2: i1) -> i32 {
      call @nothing() : () -> ()
      call @nothing() <no_inline> : () -> ()
      call @nothing() <no_inline> {user.tag} : () -> ()
      %0:2 = call @"two results"(%arg0, %arg1) : (vector<4xf32>, tensor<?xi8>) -> (i32, tensor<?xi8>)
      %1:2 = call @"two results"(%arg0, %0#1) <arg_attrs = [{user.a}, {}], res_attrs = [{}, {user.b = 1 : i8}]> : (vector<4xf32>, tensor<?xi8>) -> (i32, tensor<?xi8>)
      scf.if %arg2 {
        %2 = func.call @caller(%arg0, %1#1, %arg2) : (vector<4xf32>, tensor<?xi8>, i1) -> i32
      }
      return %1#0 : i32
    }
  }
  module {
    func.func @indirect(%arg0: () -> (), %arg1: (vector<4xf32>, tensor<?xi8>) -> (i32, f32), %arg2: vector<4xf32>, %arg3: tensor<?xi8>) -> (i32, f32) {
      call_indirect %arg0() : () -> ()
      call_indirect %arg0() {user.tag} : () -> ()
      %0:2 = call_indirect %arg1(%arg2, %arg3) : (vector<4xf32>, tensor<?xi8>) -> (i32, f32)
      %1:2 = call_indirect %arg1(%arg2, %arg3) arg_attrs = [{user.a}, {}], res_attrs = [{}, {user.b}] : (vector<4xf32>, tensor<?xi8>) -> (i32, f32)
      return %0#0, %1#1 : i32, f32
    }
  }
  module {
    func.func private @target(vector<4xf32>) -> tensor<?xi8>
    func.func private @"odd name"()
    func.func @take() -> ((vector<4xf32>) -> tensor<?xi8>, () -> (), () -> ()) {
      %f = constant @target : (vector<4xf32>) -> tensor<?xi8>
      %f_0 = constant @"odd name" : () -> ()
      %f_1 = constant {user.tag} @"odd name" : () -> ()
      return %f, %f_0, %f_1 : (vector<4xf32>) -> tensor<?xi8>, () -> (), () -> ()
    }
  }
  module {
    func.func private @declared()
    func.func private @declared_attrs(i32 {user.a}, f32, vector<4xf32> {user.b = 2 : i32}) -> (i1 {user.c}, tensor<?xf32>) attributes {user.d = "x"}
    func.func nested @nested_visibility(i32) -> ((i32) -> i32)
    func.func private @named_declaration(i32)
    func.func public @explicit_public() {
      return
    }
    func.func @kept(%arg0: i32 {user.a}, %arg1: memref<?xf32>) -> (i32 {user.r = [1]}) attributes {user.z, no_inline} {
      return %arg0 : i32
    }
    func.func @"needs quotes"() {
      return
    }
  }
  module {
    func.func @none() {
      return
    }
    func.func @one(%arg0: f32) -> f32 {
      return %arg0 : f32
    }
    func.func @many(%arg0: i1, %arg1: vector<4xi8>, %arg2: tensor<?xf16>) -> (i1, vector<4xi8>, tensor<?xf16>, i1) {
      return {user.tag} %arg0, %arg1, %arg2, %arg0 : i1, vector<4xi8>, tensor<?xf16>, i1
    }
  }
  module {
    func.func @f(%arg0: !gpu.named_barrier) {
      gpu.barrier
      gpu.barrier memfence [#gpu.address_space<workgroup>] scope <cluster>
      gpu.barrier named(%arg0 : !gpu.named_barrier) memfence []
      return
    }
  }
  module {
    func.func @f(%arg0: i1, %arg1: i32, %arg2: i64) {
      llvm.intr.assume %arg0 : i1
      llvm.intr.assume %arg0 ["align"(%arg1, %arg2 : i32, i64), "cold"()] : i1
      return
    }
  }
  module {
    tt.func @f(%arg0: i32) {
      scf.for %arg1 = %arg0 to %arg0 step %arg0  : i32 {
      } {llvm.loop_annotation = #loop_annotation2}
      scf.for %arg1 = %arg0 to %arg0 step %arg0  : i32 {
      } {llvm.loop_annotation = #loop_annotation3}
      tt.return
    }
  }
  module {
    func.func @absf(%arg0: f32, %arg1: vector<8x128xf16>) {
      %0 = math.absf %arg0 : f32
      %1 = math.absf %arg0 fastmath<fast> : f32
      %2 = math.absf %arg1 : vector<8x128xf16>
      return
    }
    func.func @acos(%arg0: f32, %arg1: vector<8x128xf16>) {
      %0 = math.acos %arg0 : f32
      %1 = math.acos %arg0 fastmath<fast> : f32
      %2 = math.acos %arg1 : vector<8x128xf16>
      return
    }
    func.func @acosh(%arg0: f32, %arg1: vector<8x128xf16>) {
      %0 = math.acosh %arg0 : f32
      %1 = math.acosh %arg0 fastmath<fast> : f32
      %2 = math.acosh %arg1 : vector<8x128xf16>
      return
    }
    func.func @asin(%arg0: f32, %arg1: vector<8x128xf16>) {
      %0 = math.asin %arg0 : f32
      %1 = math.asin %arg0 fastmath<fast> : f32
      %2 = math.asin %arg1 : vector<8x128xf16>
      return
    }
    func.func @asinh(%arg0: f32, %arg1: vector<8x128xf16>) {
      %0 = math.asinh %arg0 : f32
      %1 = math.asinh %arg0 fastmath<fast> : f32
      %2 = math.asinh %arg1 : vector<8x128xf16>
      return
    }
    func.func @atan(%arg0: f32, %arg1: vector<8x128xf16>) {
      %0 = math.atan %arg0 : f32
      %1 = math.atan %arg0 fastmath<fast> : f32
      %2 = math.atan %arg1 : vector<8x128xf16>
      return
    }
    func.func @atan2(%arg0: f32, %arg1: vector<8x128xf16>) {
      %0 = math.atan2 %arg0, %arg0 : f32
      %1 = math.atan2 %arg0, %arg0 fastmath<fast> : f32
      %2 = math.atan2 %arg1, %arg1 : vector<8x128xf16>
      return
    }
    func.func @atanh(%arg0: f32, %arg1: vector<8x128xf16>) {
      %0 = math.atanh %arg0 : f32
      %1 = math.atanh %arg0 fastmath<fast> : f32
      %2 = math.atanh %arg1 : vector<8x128xf16>
      return
    }
    func.func @cbrt(%arg0: f32, %arg1: vector<8x128xf16>) {
      %0 = math.cbrt %arg0 : f32
      %1 = math.cbrt %arg0 fastmath<fast> : f32
      %2 = math.cbrt %arg1 : vector<8x128xf16>
      return
    }
    func.func @ceil(%arg0: f32, %arg1: vector<8x128xf16>) {
      %0 = math.ceil %arg0 : f32
      %1 = math.ceil %arg0 fastmath<fast> : f32
      %2 = math.ceil %arg1 : vector<8x128xf16>
      return
    }
    func.func @clampf(%arg0: f32, %arg1: vector<8x128xf16>) {
      %0 = math.clampf %arg0 to [%arg0, %arg0] : f32
      %1 = math.clampf %arg0 to [%arg0, %arg0] fastmath<fast> : f32
      %2 = math.clampf %arg1 to [%arg1, %arg1] : vector<8x128xf16>
      return
    }
    func.func @copysign(%arg0: f32, %arg1: vector<8x128xf16>) {
      %0 = math.copysign %arg0, %arg0 : f32
      %1 = math.copysign %arg0, %arg0 fastmath<fast> : f32
      %2 = math.copysign %arg1, %arg1 : vector<8x128xf16>
      return
    }
    func.func @cos(%arg0: f32, %arg1: vector<8x128xf16>) {
      %0 = math.cos %arg0 : f32
      %1 = math.cos %arg0 fastmath<fast> : f32
      %2 = math.cos %arg1 : vector<8x128xf16>
      return
    }
    func.func @cosh(%arg0: f32, %arg1: vector<8x128xf16>) {
      %0 = math.cosh %arg0 : f32
      %1 = math.cosh %arg0 fastmath<fast> : f32
      %2 = math.cosh %arg1 : vector<8x128xf16>
      return
    }
    func.func @erf(%arg0: f32, %arg1: vector<8x128xf16>) {
      %0 = math.erf %arg0 : f32
      %1 = math.erf %arg0 fastmath<fast> : f32
      %2 = math.erf %arg1 : vector<8x128xf16>
      return
    }
    func.func @erfc(%arg0: f32, %arg1: vector<8x128xf16>) {
      %0 = math.erfc %arg0 : f32
      %1 = math.erfc %arg0 fastmath<fast> : f32
      %2 = math.erfc %arg1 : vector<8x128xf16>
      return
    }
    func.func @exp(%arg0: f32, %arg1: vector<8x128xf16>) {
      %0 = math.exp %arg0 : f32
      %1 = math.exp %arg0 fastmath<fast> : f32
      %2 = math.exp %arg1 : vector<8x128xf16>
      return
    }
    func.func @exp2(%arg0: f32, %arg1: vector<8x128xf16>) {
      %0 = math.exp2 %arg0 : f32
      %1 = math.exp2 %arg0 fastmath<fast> : f32
      %2 = math.exp2 %arg1 : vector<8x128xf16>
      return
    }
    func.func @expm1(%arg0: f32, %arg1: vector<8x128xf16>) {
      %0 = math.expm1 %arg0 : f32
      %1 = math.expm1 %arg0 fastmath<fast> : f32
      %2 = math.expm1 %arg1 : vector<8x128xf16>
      return
    }
    func.func @floor(%arg0: f32, %arg1: vector<8x128xf16>) {
      %0 = math.floor %arg0 : f32
      %1 = math.floor %arg0 fastmath<fast> : f32
      %2 = math.floor %arg1 : vector<8x128xf16>
      return
    }
    func.func @fma(%arg0: f32, %arg1: vector<8x128xf16>) {
      %0 = math.fma %arg0, %arg0, %arg0 : f32
      %1 = math.fma %arg0, %arg0, %arg0 fastmath<fast> : f32
      %2 = math.fma %arg0, %arg0, %arg0 to_nearest_even : f32
      %3 = math.fma %arg0, %arg0, %arg0 upward fastmath<nsz,arcp> : f32
      %4 = math.fma %arg1, %arg1, %arg1 : vector<8x128xf16>
      return
    }
    func.func @fpowi(%arg0: f32, %arg1: i32, %arg2: vector<8x128xbf16>, %arg3: vector<8x128xi1>) {
      %0 = math.fpowi %arg0, %arg1 : f32, i32
      %1 = math.fpowi %arg0, %arg1 fastmath<fast> : f32, i32
      %2 = math.fpowi %arg2, %arg3 : vector<8x128xbf16>, vector<8x128xi1>
      return
    }
    func.func @isfinite(%arg0: f32, %arg1: vector<8x128xf16>) {
      %0 = math.isfinite %arg0 : f32
      %1 = math.isfinite %arg0 fastmath<fast> : f32
      %2 = math.isfinite %arg1 : vector<8x128xf16>
      return
    }
    func.func @isinf(%arg0: f32, %arg1: vector<8x128xf16>) {
      %0 = math.isinf %arg0 : f32
      %1 = math.isinf %arg0 fastmath<fast> : f32
      %2 = math.isinf %arg1 : vector<8x128xf16>
      return
    }
    func.func @isnan(%arg0: f32, %arg1: vector<8x128xf16>) {
      %0 = math.isnan %arg0 : f32
      %1 = math.isnan %arg0 fastmath<fast> : f32
      %2 = math.isnan %arg1 : vector<8x128xf16>
      return
    }
    func.func @isnormal(%arg0: f32, %arg1: vector<8x128xf16>) {
      %0 = math.isnormal %arg0 : f32
      %1 = math.isnormal %arg0 fastmath<fast> : f32
      %2 = math.isnormal %arg1 : vector<8x128xf16>
      return
    }
    func.func @log(%arg0: f32, %arg1: vector<8x128xf16>) {
      %0 = math.log %arg0 : f32
      %1 = math.log %arg0 fastmath<fast> : f32
      %2 = math.log %arg1 : vector<8x128xf16>
      return
    }
    func.func @log10(%arg0: f32, %arg1: vector<8x128xf16>) {
      %0 = math.log10 %arg0 : f32
      %1 = math.log10 %arg0 fastmath<fast> : f32
      %2 = math.log10 %arg1 : vector<8x128xf16>
      return
    }
    func.func @log1p(%arg0: f32, %arg1: vector<8x128xf16>) {
      %0 = math.log1p %arg0 : f32
      %1 = math.log1p %arg0 fastmath<fast> : f32
      %2 = math.log1p %arg1 : vector<8x128xf16>
      return
    }
    func.func @log2(%arg0: f32, %arg1: vector<8x128xf16>) {
      %0 = math.log2 %arg0 : f32
      %1 = math.log2 %arg0 fastmath<fast> : f32
      %2 = math.log2 %arg1 : vector<8x128xf16>
      return
    }
    func.func @powf(%arg0: f32, %arg1: vector<8x128xf16>) {
      %0 = math.powf %arg0, %arg0 : f32
      %1 = math.powf %arg0, %arg0 fastmath<fast> : f32
      %2 = math.powf %arg1, %arg1 : vector<8x128xf16>
      return
    }
    func.func @round(%arg0: f32, %arg1: vector<8x128xf16>) {
      %0 = math.round %arg0 : f32
      %1 = math.round %arg0 fastmath<fast> : f32
      %2 = math.round %arg1 : vector<8x128xf16>
      return
    }
    func.func @roundeven(%arg0: f32, %arg1: vector<8x128xf16>) {
      %0 = math.roundeven %arg0 : f32
      %1 = math.roundeven %arg0 fastmath<fast> : f32
      %2 = math.roundeven %arg1 : vector<8x128xf16>
      return
    }
    func.func @rsqrt(%arg0: f32, %arg1: vector<8x128xf16>) {
      %0 = math.rsqrt %arg0 : f32
      %1 = math.rsqrt %arg0 fastmath<fast> : f32
      %2 = math.rsqrt %arg1 : vector<8x128xf16>
      return
    }
    func.func @sin(%arg0: f32, %arg1: vector<8x128xf16>) {
      %0 = math.sin %arg0 : f32
      %1 = math.sin %arg0 fastmath<fast> : f32
      %2 = math.sin %arg1 : vector<8x128xf16>
      return
    }
    func.func @sincos(%arg0: f32, %arg1: vector<8x128xf16>) {
      %sin, %cos = math.sincos %arg0 : f32
      %sin_0, %cos_1 = math.sincos %arg0 fastmath<fast> : f32
      %sin_2, %cos_3 = math.sincos %arg1 : vector<8x128xf16>
      return
    }
    func.func @sinh(%arg0: f32, %arg1: vector<8x128xf16>) {
      %0 = math.sinh %arg0 : f32
      %1 = math.sinh %arg0 fastmath<fast> : f32
      %2 = math.sinh %arg1 : vector<8x128xf16>
      return
    }
    func.func @sqrt(%arg0: f32, %arg1: vector<8x128xf16>) {
      %0 = math.sqrt %arg0 : f32
      %1 = math.sqrt %arg0 fastmath<fast> : f32
      %2 = math.sqrt %arg1 : vector<8x128xf16>
      return
    }
    func.func @tan(%arg0: f32, %arg1: vector<8x128xf16>) {
      %0 = math.tan %arg0 : f32
      %1 = math.tan %arg0 fastmath<fast> : f32
      %2 = math.tan %arg1 : vector<8x128xf16>
      return
    }
    func.func @tanh(%arg0: f32, %arg1: vector<8x128xf16>) {
      %0 = math.tanh %arg0 : f32
      %1 = math.tanh %arg0 fastmath<fast> : f32
      %2 = math.tanh %arg1 : vector<8x128xf16>
      return
    }
    func.func @trunc(%arg0: f32, %arg1: vector<8x128xf16>) {
      %0 = math.trunc %arg0 : f32
      %1 = math.trunc %arg0 fastmath<fast> : f32
      %2 = math.trunc %arg1 : vector<8x128xf16>
      return
    }
  }
  module {
    func.func @absi(%arg0: i32, %arg1: vector<8x128xi1>) {
      %0 = math.absi %arg0 : i32
      %1 = math.absi %arg1 : vector<8x128xi1>
      return
    }
    func.func @ctlz(%arg0: i32, %arg1: vector<8x128xi1>) {
      %0 = math.ctlz %arg0 : i32
      %1 = math.ctlz %arg1 : vector<8x128xi1>
      return
    }
    func.func @ctpop(%arg0: i32, %arg1: vector<8x128xi1>) {
      %0 = math.ctpop %arg0 : i32
      %1 = math.ctpop %arg1 : vector<8x128xi1>
      return
    }
    func.func @cttz(%arg0: i32, %arg1: vector<8x128xi1>) {
      %0 = math.cttz %arg0 : i32
      %1 = math.cttz %arg1 : vector<8x128xi1>
      return
    }
    func.func @ipowi(%arg0: i32, %arg1: vector<8x128xi1>) {
      %0 = math.ipowi %arg0, %arg0 : i32
      %1 = math.ipowi %arg1, %arg1 : vector<8x128xi1>
      return
    }
  }
  module {
    func.func @f(%arg0: index, %arg1: f32, %arg2: memref<8xf32>, %arg3: memref<4x8xf32>, %arg4: memref<f32>, %arg5: memref<*xf32>, %arg6: memref<8xf32, strided<[2]>>, %arg7: memref<8x256xf32, #tpu.tiled<(1,128),[2,1]>>) {
      %alloc = memref.alloc() : memref<8xf32>
      %alloc_0 = memref.alloc(%arg0)[%arg0] alignment = 64 : memref<?xf32, strided<[1], offset: ?>>
      %alloca = memref.alloca(%arg0) alignment = 8 : memref<4x?xi8, 3>
      %alloca_1 = memref.alloca()[%arg0] : memref<8x256xf32, #tpu.tiled<(8,128),[?,1]>>
      memref.dealloc %arg5 : memref<*xf32>
      %0 = memref.load %arg4[] : memref<f32>
      %1 = memref.load %arg3[%arg0, %arg0] alignment(4) nontemporal(true) invariant(true) : memref<4x8xf32>
      memref.store %arg1, %arg2[%arg0] : memref<8xf32>
      memref.store %arg1, %arg2[%arg0] alignment(4) nontemporal(true) : memref<8xf32>
      memref.copy %arg2, %arg6 : memref<8xf32> to memref<8xf32, strided<[2]>>
      %cast = memref.cast %arg6 : memref<8xf32, strided<[2]>> to memref<?xf32, strided<[?], offset: ?>>
      %cast_2 = memref.cast %arg2 : memref<8xf32> to memref<*xf32>
      %cast_3 = memref.cast %arg5 : memref<*xf32> to memref<*xf32>
      %cast_4 = memref.cast %arg7 : memref<8x256xf32, #tpu.tiled<(1,128),[2,1]>> to memref<8x256xf32>
      %memspacecast = memref.memory_space_cast %arg2 : memref<8xf32> to memref<8xf32, 1>
      %dim = memref.dim %arg5, %arg0 : memref<*xf32>
      %2 = memref.rank %arg5 : memref<*xf32>
      return
    }
  }
  module {
    func.func @conditions(%arg0: i1, %arg1: vector<4xf32>, %arg2: tensor<?xi8>) -> vector<4xf32> {
      scf.while (%arg3 = %arg0) : (i1) -> () {
        scf.condition(%arg3) {user.tag}
      } do {
        scf.yield %arg0 : i1
      }
      %0:3 = scf.while : () -> (i1, vector<4xf32>, tensor<?xi8>) {
        scf.condition(%arg0) {user.tag} %arg0, %arg1, %arg2 : i1, vector<4xf32>, tensor<?xi8>
      } do {
      ^bb0(%arg3: i1, %arg4: vector<4xf32>, %arg5: tensor<?xi8>):
        scf.yield
      }
      return %0#1 : vector<4xf32>
    }
  }
  module {
    func.func @regions(%arg0: i1, %arg1: vector<4xf32>, %arg2: tensor<?xi8>) -> (i1, vector<4xf32>) {
      scf.execute_region no_inline {
        scf.yield
      } {user.tag}
      %0 = scf.execute_region -> i1 no_inline {
        scf.yield %arg0 : i1
      }
      %1:2 = scf.execute_region -> (vector<4xf32>, tensor<?xi8>) {
        cf.cond_br %arg0, ^bb1, ^bb2(%arg1 : vector<4xf32>)
      ^bb1:  // pred: ^bb0
        scf.yield %arg1, %arg2 : vector<4xf32>, tensor<?xi8>
      ^bb2(%2: vector<4xf32>):  // pred: ^bb0
        scf.yield %2, %arg2 : vector<4xf32>, tensor<?xi8>
      }
      return %0, %1#0 : i1, vector<4xf32>
    }
  }
  module {
    func.func @loops(%arg0: index, %arg1: index, %arg2: index, %arg3: i32, %arg4: vector<4xf32>, %arg5: tensor<?xi8>) -> (vector<4xf32>, tensor<?xi8>, i32) {
      scf.for %arg6 = %arg0 to %arg1 step %arg2 {
      }
      scf.for unsigned %arg6 = %arg3 to %arg3 step %arg3  : i32 {
        scf.for %arg7 = %arg0 to %arg1 step %arg2 {
        } {user.inner}
      }
      %0:2 = scf.for %arg6 = %arg0 to %arg1 step %arg2 iter_args(%arg7 = %arg4, %arg8 = %arg5) -> (vector<4xf32>, tensor<?xi8>) {
        %2 = arith.addf %arg7, %arg4 : vector<4xf32>
        scf.yield %2, %arg8 : vector<4xf32>, tensor<?xi8>
      } {user.tag = 4 : i32}
      %1 = scf.for unsigned %arg6 = %arg3 to %arg3 step %arg3 iter_args(%arg7 = %arg3) -> (i32)  : i32 {
        %2 = arith.addi %arg7, %arg6 : i32
        scf.yield %2 : i32
      }
      return %0#0, %0#1, %1 : vector<4xf32>, tensor<?xi8>, i32
    }
  }
  module {
    func.func @threads(%arg0: index, %arg1: tensor<?xf32>, %arg2: tensor<4xi8>) -> tensor<?xf32> {
      scf.forall (%arg3) in (8) {
      }
      scf.forall (%arg3, %arg4) in (%arg0, 4) {
        %1 = arith.addi %arg3, %arg4 : index
      } {user.tag}
      scf.forall (%arg3, %arg4) = (1, %arg0) to (%arg0, 64) step (2, %arg0) {
      }
      scf.forall (%arg3) in (%arg0) {
      } {mapping = []}
      %0:2 = scf.forall (%arg3) in (%arg0) shared_outs(%arg4 = %arg1, %arg5 = %arg2) -> (tensor<?xf32>, tensor<4xi8>) {
        scf.forall.in_parallel {
        }
      }
      return %0#0 : tensor<?xf32>
    }
  }
  module {
    func.func @terminators(%arg0: index, %arg1: tensor<?xf32>) -> tensor<?xf32> {
      scf.forall (%arg2) in (%arg0) {
      }
      %0 = scf.forall (%arg2) in (%arg0) shared_outs(%arg3 = %arg1) -> (tensor<?xf32>) {
        scf.forall.in_parallel {
        } {user.tag}
      }
      return %0 : tensor<?xf32>
    }
  }
  module {
    func.func @branches(%arg0: i1, %arg1: f32, %arg2: vector<4xf32>, %arg3: tensor<?xi8>) -> (f32, vector<4xf32>, tensor<?xi8>) {
      scf.if %arg0 {
      }
      scf.if %arg0 {
        cf.assert %arg0, "then"
      } else {
      } {user.tag}
      %0 = scf.if %arg0 -> (f32) {
        scf.yield %arg1 : f32
      } else {
        %2 = arith.negf %arg1 : f32
        scf.yield %2 : f32
      }
      %1:2 = scf.if %arg0 -> (vector<4xf32>, tensor<?xi8>) {
        scf.yield %arg2, %arg3 : vector<4xf32>, tensor<?xi8>
      } else {
        %2 = arith.negf %arg2 : vector<4xf32>
        scf.yield %2, %arg3 : vector<4xf32>, tensor<?xi8>
      }
      return %0, %1#0, %1#1 : f32, vector<4xf32>, tensor<?xi8>
    }
  }
  module {
    func.func @pick(%arg0: index, %arg1: vector<4xf32>, %arg2: tensor<?xi8>) -> (index, vector<4xf32>) {
      scf.index_switch %arg0 
      default {
      }
      scf.index_switch %arg0 {user.tag} 
      case -3 {
        scf.yield
      }
      case 9223372036854775807 {
        scf.yield
      }
      default {
      }
      %0:3 = scf.index_switch %arg0 -> index, vector<4xf32>, tensor<?xi8> 
      case 2 {
        %c2 = arith.constant 2 : index
        scf.yield %c2, %arg1, %arg2 : index, vector<4xf32>, tensor<?xi8>
      }
      default {
        %c0 = arith.constant 0 : index
        scf.yield %c0, %arg1, %arg2 : index, vector<4xf32>, tensor<?xi8>
      }
      return %0#0, %0#1 : index, vector<4xf32>
    }
  }
  module {
    func.func @grid(%arg0: index, %arg1: index, %arg2: index, %arg3: vector<4xf32>) -> vector<4xf32> {
      scf.parallel (%arg4) = (%arg0) to (%arg1) step (%arg2) {
        scf.reduce 
      }
      scf.parallel unsigned (%arg4, %arg5) = (%arg0, %arg0) to (%arg1, %arg1) step (%arg2, %arg2) {
        scf.reduce 
      } {user.tag}
      %0 = scf.parallel (%arg4) = (%arg0) to (%arg1) step (%arg2) init (%arg3) -> vector<4xf32> {
        scf.reduce(%arg3 : vector<4xf32>) {
        ^bb0(%arg5: vector<4xf32>, %arg6: vector<4xf32>):
          %1 = arith.addf %arg5, %arg6 : vector<4xf32>
          scf.reduce.return %1 : vector<4xf32>
        }
      }
      return %0 : vector<4xf32>
    }
  }
  module {
    func.func @two(%arg0: index, %arg1: index, %arg2: index, %arg3: f32, %arg4: tensor<4xi8>) -> (f32, tensor<4xi8>) {
      %0:2 = scf.parallel (%arg5) = (%arg0) to (%arg1) step (%arg2) init (%arg3, %arg4) -> (f32, tensor<4xi8>) {
        scf.reduce(%arg3, %arg4 : f32, tensor<4xi8>) {
        ^bb0(%arg6: f32, %arg7: f32):
          %1 = arith.maximumf %arg6, %arg7 : f32
          scf.reduce.return %1 : f32
        }, {
        ^bb0(%arg6: tensor<4xi8>, %arg7: tensor<4xi8>):
          %1 = arith.xori %arg6, %arg7 : tensor<4xi8>
          scf.reduce.return %1 : tensor<4xi8>
        } {user.tag}
      }
      return %0#0, %0#1 : f32, tensor<4xi8>
    }
  }
  module {
    func.func @last(%arg0: index, %arg1: index, %arg2: index) -> index {
      %0 = scf.parallel (%arg3) = (%arg0) to (%arg1) step (%arg2) init (%arg0) -> index {
        scf.reduce(%arg3 : index) {
        ^bb0(%arg4: index, %arg5: index):
          scf.reduce.return %arg5 {user.tag} : index
        }
      }
      return %0 : index
    }
  }
  module {
    func.func @loops(%arg0: i1, %arg1: i32, %arg2: vector<4xf32>, %arg3: tensor<?xi8>) -> (i32, tensor<?xi8>) {
      scf.while : () -> () {
        scf.condition(%arg0)
      } do {
        scf.yield
      }
      %0:2 = scf.while (%arg4 = %arg1, %arg5 = %arg2) : (i32, vector<4xf32>) -> (i32, tensor<?xi8>) {
        %1 = arith.cmpi sgt, %arg4, %arg1 : i32
        scf.condition(%1) %arg4, %arg3 : i32, tensor<?xi8>
      } do {
      ^bb0(%arg4: i32, %arg5: tensor<?xi8>):
        %1 = arith.subi %arg4, %arg1 : i32
        scf.yield %1, %arg2 : i32, vector<4xf32>
      } attributes {user.tag}
      return %0#0, %0#1 : i32, tensor<?xi8>
    }
  }
  module {
    func.func @yields(%arg0: i1, %arg1: vector<4xf32>, %arg2: tensor<?xi8>) -> i1 {
      scf.if %arg0 {
      }
      scf.execute_region {
        scf.yield {user.tag}
      }
      %0:3 = scf.execute_region -> (i1, vector<4xf32>, tensor<?xi8>) {
        scf.yield {user.tag} %arg0, %arg1, %arg2 : i1, vector<4xf32>, tensor<?xi8>
      }
      return %0#0 : i1
    }
  }
  module {
    func.func @load(%arg0: memref<16x128xf32, #tpu.memory_space<vmem>>, %arg1: index, %arg2: index, %arg3: memref<64xf32, #tpu.memory_space<vmem>>) {
      %0 = tpu.load %arg0[%arg1, %arg2] sublanes [true, true, true, true, true, true, true, true] : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>
      %1 = tpu.load %arg0[%arg1, %arg2] sublanes [true, false, true, false, true, true, false, false] sublane_stride 2 : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>
      %2 = tpu.load %arg0[%arg1, %arg2] sublanes [true, false, true, false, true, true, false, false] : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>
      %3 = tpu.load %arg0[%arg1, %arg2] sublanes [true, false, true, false, true, true, false, false] sublane_stride 0 : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>
      %4 = tpu.load %arg0[%arg1, %arg2] sublanes [true, false, true, false, true, true, false, false] sublane_stride -1 : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>
      %5 = tpu.load %arg3[] sublanes [] : memref<64xf32, #tpu.memory_space<vmem>>, vector<8xf32>
      return
    }
    func.func @store(%arg0: memref<16x128xf32, #tpu.memory_space<vmem>>, %arg1: index, %arg2: index, %arg3: vector<8x128xf32>, %arg4: vector<8x128xi1>) {
      tpu.store %arg0[%arg1, %arg2], %arg3 sublanes [true, true, true, true, true, true, true, true] : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>, 
      tpu.store %arg0[%arg1, %arg2], %arg3 masked %arg4 sublanes [true, false, true, false, true, true, false, false] : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>, vector<8x128xi1>
      tpu.store %arg0[%arg1, %arg2], %arg3 sublanes [true, true, true, true, true, true, true, true] sublane_stride 2 <add = true> : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>, 
      tpu.store %arg0[%arg1, %arg2], %arg3 masked %arg4 sublanes [true, false, true, false, true, true, false, false] : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>, vector<8x128xi1>
      return
    }
    func.func @shuffled_load(%arg0: memref<16x128xf32, #tpu.memory_space<vmem>>, %arg1: index, %arg2: index) {
      %0 = tpu.shuffled_load %arg0[%arg1, %arg2] <sublane_mask = [true, true, true, true, true, true, true, true], sublane_offsets = [0, 1, 2, 3, 4, 5, 6, 7]> : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>
      %1 = tpu.shuffled_load %arg0[%arg1, %arg2] <sublane_mask = [true, false, true, false, true, true, false, false], sublane_offsets = [7, 0, 5, 0, 3, 2, 0, 0]> : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>
      return
    }
    func.func @shuffled_store(%arg0: memref<16x128xf32, #tpu.memory_space<vmem>>, %arg1: index, %arg2: index, %arg3: vector<8x128xf32>) {
      tpu.shuffled_store %arg0[%arg1, %arg2], %arg3 <sublane_mask = [true, true, true, true, true, true, true, true], sublane_offsets = [0, 1, 2, 3, 4, 5, 6, 7]> : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>
      tpu.shuffled_store %arg0[%arg1, %arg2], %arg3 <sublane_mask = [true, false, true, false, true, true, false, false], sublane_offsets = [7, 0, 5, 0, 3, 2, 0, 0]> : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>
      return
    }
    func.func @vector_load(%arg0: memref<16x128xf32, #tpu.memory_space<vmem>>, %arg1: index, %arg2: index, %arg3: vector<8x128xi1>, %arg4: memref<16x128xf32>, %arg5: vector<1x128xi1>) {
      %0 = tpu.vector_load %arg0[%arg1, %arg2] <strides = []> : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>, 
      %1 = tpu.vector_load %arg0[%arg1, %arg2] masked %arg3 <strides = []> : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>, vector<8x128xi1>
      %2 = tpu.vector_load %arg4[%arg1, %arg2] masked %arg5 <strides = []> : memref<16x128xf32>, vector<8x128xf32>, vector<1x128xi1>
      return
    }
    func.func @vector_store(%arg0: memref<16x128xbf16, #tpu.memory_space<vmem>>, %arg1: index, %arg2: index, %arg3: vector<8x128xbf16>, %arg4: memref<16x128xf32, #tpu.memory_space<vmem>>, %arg5: vector<8x128xf32>, %arg6: vector<8x128xi1>) {
      tpu.vector_store %arg0[%arg1, %arg2], %arg3 <strides = []> : memref<16x128xbf16, #tpu.memory_space<vmem>>, vector<8x128xbf16>, 
      tpu.vector_store %arg4[%arg1, %arg2], %arg5 masked %arg6 <strides = []> : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>, vector<8x128xi1>
      tpu.vector_store %arg4[%arg1, %arg2], %arg5 masked %arg6 <strides = [], add = true> : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>, vector<8x128xi1>
      tpu.vector_store %arg4[%arg1, %arg2], %arg5 masked %arg6 <strides = []> : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>, vector<8x128xi1>
      return
    }
    func.func @strided_load(%arg0: memref<16x128xf32, #tpu.memory_space<vmem>>, %arg1: index, %arg2: index) {
      %0 = tpu.strided_load %arg0[%arg1, %arg2] <strides = [2, 1]> : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>
      %1 = tpu.strided_load %arg0[%arg1, %arg2] <strides = [0, 1]> : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>
      %2 = tpu.strided_load %arg0[%arg1, %arg2] <strides = [1, 1]> : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>
      return
    }
    func.func @strided_store(%arg0: memref<16x128xf32, #tpu.memory_space<vmem>>, %arg1: index, %arg2: index, %arg3: vector<8x128xf32>) {
      tpu.strided_store %arg0[%arg1, %arg2], %arg3 <strides = [2, 1]> : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>
      tpu.strided_store %arg0[%arg1, %arg2], %arg3 <strides = [1, 1]> : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>
      return
    }
    func.func @vector_load_idx_on_sc_vector_subcore(%arg0: memref<64xf32, #tpu.memory_space<vmem>>, %arg1: vector<8xi32>, %arg2: memref<16x128xi32, #tpu.memory_space<vmem>>, %arg3: vector<8xi1>) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
      %0 = tpu.vector_load_idx %arg0[%arg1] : memref<64xf32, #tpu.memory_space<vmem>>[vector<8xi32>], vector<8xf32>, 
      %1 = tpu.vector_load_idx %arg2[%arg1, %arg1] masked %arg3 : memref<16x128xi32, #tpu.memory_space<vmem>>[vector<8xi32>, vector<8xi32>], vector<8xi32>, vector<8xi1>
      return
    }
    func.func @vector_store_idx_on_sc_vector_subcore(%arg0: memref<64xf32, #tpu.memory_space<vmem>>, %arg1: vector<8xi32>, %arg2: vector<8xf32>, %arg3: memref<16x128xi32, #tpu.memory_space<vmem>>, %arg4: vector<8xi1>) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
      tpu.vector_store_idx %arg0[%arg1], %arg2 : memref<64xf32, #tpu.memory_space<vmem>>[vector<8xi32>], vector<8xf32>, 
      tpu.vector_store_idx %arg3[%arg1, %arg1], %arg1 masked %arg4 <add = true> : memref<16x128xi32, #tpu.memory_space<vmem>>[vector<8xi32>, vector<8xi32>], vector<8xi32>, vector<8xi1>
      tpu.vector_store_idx %arg3[%arg1, %arg1], %arg1 masked %arg4 : memref<16x128xi32, #tpu.memory_space<vmem>>[vector<8xi32>, vector<8xi32>], vector<8xi32>, vector<8xi1>
      return
    }
    func.func @vector_expand_load_on_sc_vector_subcore(%arg0: memref<64xf32, #tpu.memory_space<vmem>>, %arg1: index, %arg2: vector<8xi1>, %arg3: memref<16x128xf32, #tpu.memory_space<vmem>>, %arg4: index, %arg5: vector<8x128xi1>) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
      %0 = tpu.vector_expand_load %arg0[%arg1], %arg2 <expand_dim = 0> : memref<64xf32, #tpu.memory_space<vmem>>, vector<8xf32>, vector<8xi1>
      %1 = tpu.vector_expand_load %arg3[%arg1, %arg4], %arg5 <expand_dim = 1> : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>, vector<8x128xi1>
      return
    }
    func.func @vector_compress_store_on_sc_vector_subcore(%arg0: memref<64xf32, #tpu.memory_space<vmem>>, %arg1: index, %arg2: vector<8xf32>, %arg3: vector<8xi1>, %arg4: memref<16x128xf32, #tpu.memory_space<vmem>>, %arg5: index, %arg6: vector<8x128xf32>, %arg7: vector<8x128xi1>) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
      tpu.vector_compress_store %arg0[%arg1], %arg2, %arg3 <compress_dim = 0> : memref<64xf32, #tpu.memory_space<vmem>>, vector<8xf32>, vector<8xi1>
      tpu.vector_compress_store %arg0[%arg1], %arg2, %arg3 <compress_dim = 0, add = true> : memref<64xf32, #tpu.memory_space<vmem>>, vector<8xf32>, vector<8xi1>
      tpu.vector_compress_store %arg0[%arg1], %arg2, %arg3 <compress_dim = 0> : memref<64xf32, #tpu.memory_space<vmem>>, vector<8xf32>, vector<8xi1>
      tpu.vector_compress_store %arg4[%arg1, %arg5], %arg6, %arg7 <compress_dim = 1> : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>, vector<8x128xi1>
      return
    }
    func.func @expand_load_vreg_on_sc_vector_subcore(%arg0: memref<64xf32, #tpu.memory_space<vmem>>, %arg1: index, %arg2: vector<8xi1>, %arg3: memref<64xbf16, #tpu.memory_space<vmem>>, %arg4: memref<16x128xf32, #tpu.memory_space<vmem>>, %arg5: index) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
      %0 = tpu.expand_load_vreg %arg0[%arg1], %arg2 : memref<64xf32, #tpu.memory_space<vmem>>, vector<8xf32>, vector<8xi1>
      %1 = tpu.expand_load_vreg %arg3[%arg1], %arg2 : memref<64xbf16, #tpu.memory_space<vmem>>, vector<8x2xbf16>, vector<8xi1>
      %2 = tpu.expand_load_vreg %arg4[%arg1, %arg5], %arg2 : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8xf32>, vector<8xi1>
      return
    }
    func.func @compress_store_vreg_on_sc_vector_subcore(%arg0: memref<64xf32, #tpu.memory_space<vmem>>, %arg1: index, %arg2: vector<8xf32>, %arg3: vector<8xi1>, %arg4: memref<64xbf16, #tpu.memory_space<vmem>>, %arg5: vector<8x2xbf16>, %arg6: memref<16x128xf32, #tpu.memory_space<vmem>>, %arg7: index) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
      tpu.compress_store_vreg %arg0[%arg1], %arg2, %arg3 : memref<64xf32, #tpu.memory_space<vmem>>, vector<8xf32>, vector<8xi1>
      tpu.compress_store_vreg %arg0[%arg1], %arg2, %arg3 <add = true> : memref<64xf32, #tpu.memory_space<vmem>>, vector<8xf32>, vector<8xi1>
      tpu.compress_store_vreg %arg0[%arg1], %arg2, %arg3 : memref<64xf32, #tpu.memory_space<vmem>>, vector<8xf32>, vector<8xi1>
      tpu.compress_store_vreg %arg4[%arg1], %arg5, %arg3 : memref<64xbf16, #tpu.memory_space<vmem>>, vector<8x2xbf16>, vector<8xi1>
      tpu.compress_store_vreg %arg6[%arg1, %arg7], %arg2, %arg3 : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8xf32>, vector<8xi1>
      return
    }
    func.func @internal_scratch() {
      %0 = tpu.internal_scratch : memref<16x128xf32, #tpu.memory_space<vmem>>
      %1 = tpu.internal_scratch : memref<16x128xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>>
      return
    }
    func.func @computed_sublanes(%arg0: memref<16x128xf32, #tpu.memory_space<vmem>>, %arg1: index, %arg2: vector<8xi1>, %arg3: vector<8x128xi1>) {
      %0 = tpu.load_sublanes %arg0[%arg1, %arg1] sublanes %arg2 sublane_stride 2 : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>, vector<8xi1>
      tpu.store_sublanes %arg0[%arg1, %arg1], %0 masked %arg3 sublanes %arg2 <add = true> : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>, vector<8xi1>, vector<8x128xi1>
      return
    }
    func.func @vector_load_store_idx_add(%arg0: memref<16x128xf32, #tpu.memory_space<vmem>>, %arg1: vector<8x128xi32>, %arg2: vector<8x128xf32>, %arg3: vector<8x128xi1>) {
      %0 = tpu.vector_load_store_idx_add %arg0[%arg1, %arg1], %arg2 masked %arg3 : memref<16x128xf32, #tpu.memory_space<vmem>>[vector<8x128xi32>, vector<8x128xi32>], vector<8x128xf32>, vector<8x128xi1>
      return
    }
    func.func @alloca_union() {
      %0:3 = tpu.alloca_union [1, 2] : memref<16x128xf32, #tpu.memory_space<vmem>>, memref<8xf32, #tpu.memory_space<vmem>>, memref<8xf32, #tpu.memory_space<vmem>>
      return
    }
  }
  module {
    func.func private @core_type() attributes {cases = [#tpu.core_type<tc>, #tpu.core_type<sc_scalar_subcore>, #tpu.core_type<sc_vector_subcore>]}
    func.func private @pipeline_mode() attributes {cases = [#tpu.pipeline_mode<synchronous>, #tpu.pipeline_mode<double_buffered>]}
    func.func private @revisit_mode() attributes {cases = [#tpu.revisit_mode<immediate>, #tpu.revisit_mode<any>]}
    func.func private @dimension_semantics() attributes {cases = [#tpu.dimension_semantics<parallel>, #tpu.dimension_semantics<arbitrary>, #tpu.dimension_semantics<core_parallel>, #tpu.dimension_semantics<subcore_parallel>]}
    func.func private @contract_precision() attributes {cases = [#tpu.contract_precision<bf16>, #tpu.contract_precision<fp32>, #tpu.contract_precision<bf16x3>]}
    func.func private @pack_format() attributes {cases = [#tpu.pack_format<compressed>, #tpu.pack_format<interleaved>]}
    func.func private @reduction_kind() attributes {cases = [#tpu.reduction_kind<sum>, #tpu.reduction_kind<max>, #tpu.reduction_kind<min>, #tpu.reduction_kind<arg_max>, #tpu.reduction_kind<arg_min>, #tpu.reduction_kind<find_first_set>, #tpu.reduction_kind<maxf>, #tpu.reduction_kind<minf>, #tpu.reduction_kind<maxsi>, #tpu.reduction_kind<minsi>, #tpu.reduction_kind<maxui>, #tpu.reduction_kind<minui>]}
    func.func private @rounding_mode() attributes {cases = [#tpu.rounding_mode<towards_zero>, #tpu.rounding_mode<to_nearest_even>]}
    func.func private @plain() attributes {cases = [#tpu.memory_space<any>, #tpu.memory_space<vmem>, #tpu.memory_space<smem>, #tpu.memory_space<hbm>, #tpu.memory_space<cmem>, #tpu.memory_space<semaphore_mem>, #tpu.memory_space<vmem_shared>, #tpu.memory_space<host>]}
    func.func private @with_core_type() attributes {cases = [#tpu.memory_space<vmem, tc>, #tpu.memory_space<vmem, sc_vector_subcore>, #tpu.memory_space<smem, tc>, #tpu.memory_space<smem, sc_scalar_subcore>, #tpu.memory_space<smem, sc_vector_subcore>, #tpu.memory_space<cmem, tc>, #tpu.memory_space<semaphore_mem, tc>, #tpu.memory_space<semaphore_mem, sc_scalar_subcore>, #tpu.memory_space<semaphore_mem, sc_vector_subcore>]}
    func.func private @dot_dimension_numbers() attributes {cases = [#tpu.dot_dimension_numbers<[1], [0], [0], [1], [0, 0, 1, 1], [], []>, #tpu.dot_dimension_numbers<[2], [1], [1], [2], [0, 0, 0, 1, 1, 2], [0], [0]>, #tpu.dot_dimension_numbers<[0], [0], [], [1], [1, 1], [], []>, #tpu.dot_dimension_numbers<[1], [0], [0], [], [0, 0], [], []>, #tpu.dot_dimension_numbers<[2, 3], [2, 3], [], [], [0, 0, 0, 1], [0, 1], [0, 1]>, #tpu.dot_dimension_numbers<[-1], [0], [], [], [7], [], []>]}
    func.func private @conv_dimension_numbers() attributes {cases = [#tpu.conv_dimension_numbers<0, 2, [1], 1, 2, [0], 0, 2, [1]>, #tpu.conv_dimension_numbers<0, 1, [2, 3], 1, 0, [2, 3], 0, 1, [2, 3]>, #tpu.conv_dimension_numbers<0, 1, [], 0, 1, [], 0, 1, []>]}
    func.func private @element_window() attributes {cases = [#tpu.element_window<[0], [0]>, #tpu.element_window<[0, 0], [8, 128]>, #tpu.element_window<[1, 2, 3], [-1]>]}
    func.func private @tiled() attributes {cases = [#tpu.tiled<(8,128),[1,1]>, #tpu.tiled<(8,128),[4,2,1]>, #tpu.tiled<(16,128)(2,1),[2,1]>, #tpu.tiled<(32,128)(4,1),[1,1]>, #tpu.tiled<(128),[1]>, #tpu.tiled<(1024)(128)(2,1),[1]>, #tpu.tiled<(8),[16,1]>, #tpu.tiled<(1,128),[1,1]>, #tpu.tiled<(2,8,128),[1,1,1]>, #tpu.tiled<(8,128),[?,1]>, #tpu.tiled<(8,128),[?,?,?]>, #tpu.tiled<(8,128),[0,1]>, #tpu.tiled<(8,128),[-1,1]>, #tpu.tiled<,[128,1]>, #tpu.tiled<,[]>, #tpu.tiled<(),[1]>]}
  }
  module {
    func.func @region(%arg0: i32, %arg1: vector<8x128xf32>, %arg2: f32, %arg3: index) {
      "tpu.region"() ({
        tpu.delay %arg0
        tpu.yield
      }) : () -> ()
      %0:4 = "tpu.region"() ({
        tpu.yield %arg1, %arg0, %arg2, %arg3 : vector<8x128xf32>, i32, f32, index
      }) : () -> (vector<8x128xf32>, i32, f32, index)
      "tpu.region"() ({
        "tpu.region"() ({
          tpu.delay %arg0
          tpu.yield
        }) : () -> ()
        tpu.yield
      }) {note} : () -> ()
      return
    }
    func.func @yield(%arg0: i32, %arg1: vector<8x128xf32>, %arg2: f32) {
      "tpu.region"() ({
        tpu.yield
      }) : () -> ()
      %0 = "tpu.region"() ({
        tpu.yield %arg0 : i32
      }) : () -> i32
      %1:2 = "tpu.region"() ({
        tpu.yield {note} %arg1, %arg2 : vector<8x128xf32>, f32
      }) : () -> (vector<8x128xf32>, f32)
      return
    }
    func.func @device_id() {
      %0 = tpu.device_id : i32
      %1 = tpu.device_id {note = 1 : i64} : i32
      return
    }
    func.func @core_id_on_sc_vector_subcore() attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
      %0 = tpu.core_id : i32
      return
    }
    func.func @core_id_on_sc_scalar_subcore() attributes {tpu.core_type = #tpu.core_type<sc_scalar_subcore>} {
      %0 = tpu.core_id : i32
      return
    }
    func.func @subcore_id_on_sc_vector_subcore() attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
      %0 = tpu.subcore_id : i32
      return
    }
    func.func @subcore_id_on_sc_scalar_subcore() attributes {tpu.core_type = #tpu.core_type<sc_scalar_subcore>} {
      %0 = tpu.subcore_id : i32
      return
    }
    func.func @iteration_bound() {
      %0 = tpu.iteration_bound 0 : i32
      %1 = tpu.iteration_bound 2 : i32
      return
    }
    func.func @assume_multiple(%arg0: i32, %arg1: index, %arg2: i64) {
      %0 = tpu.assume_multiple %arg0, 8 : i32
      %1 = tpu.assume_multiple %arg1, 128 : index
      %2 = tpu.assume_multiple %arg2, 1 : i64
      return
    }
    func.func @delay(%arg0: i32) {
      tpu.delay %arg0
      tpu.delay %arg0 {note}
      return
    }
    func.func @request_p_state() {
      tpu.request_p_state 0
      tpu.request_p_state 7
      return
    }
  }
  module {
    func.func @fptosi(%arg0: vector<8x128xf32>, %arg1: f32) -> (vector<8x128xi32>, vector<8x128xi32>, i8) {
      %0 = tpu.fptosi %arg0 <rounding_mode = towards_zero> : vector<8x128xf32> -> vector<8x128xi32>
      %1 = tpu.fptosi %arg0 <rounding_mode = to_nearest_even> : vector<8x128xf32> -> vector<8x128xi32>
      %2 = tpu.fptosi %arg1 <rounding_mode = towards_zero> : f32 -> i8
      return %0, %1, %2 : vector<8x128xi32>, vector<8x128xi32>, i8
    }
    func.func @fptoui(%arg0: vector<8x128xf32>, %arg1: f32) -> (vector<8x128xi32>, vector<8x128xi32>, i8) {
      %0 = tpu.fptoui %arg0 <rounding_mode = towards_zero> : vector<8x128xf32> -> vector<8x128xi32>
      %1 = tpu.fptoui %arg0 <rounding_mode = to_nearest_even> : vector<8x128xf32> -> vector<8x128xi32>
      %2 = tpu.fptoui %arg1 <rounding_mode = towards_zero> : f32 -> i8
      return %0, %1, %2 : vector<8x128xi32>, vector<8x128xi32>, i8
    }
    func.func @sitofp(%arg0: vector<8x128xi32>, %arg1: i32) -> (vector<8x128xf32>, vector<8x128xf32>, bf16) {
      %0 = tpu.sitofp %arg0 <rounding_mode = towards_zero> : vector<8x128xi32> -> vector<8x128xf32>
      %1 = tpu.sitofp %arg0 <rounding_mode = to_nearest_even> : vector<8x128xi32> -> vector<8x128xf32>
      %2 = tpu.sitofp %arg1 <rounding_mode = towards_zero> : i32 -> bf16
      return %0, %1, %2 : vector<8x128xf32>, vector<8x128xf32>, bf16
    }
    func.func @uitofp(%arg0: vector<8x128xi32>, %arg1: i32) -> (vector<8x128xf32>, vector<8x128xf32>, bf16) {
      %0 = tpu.uitofp %arg0 <rounding_mode = towards_zero> : vector<8x128xi32> -> vector<8x128xf32>
      %1 = tpu.uitofp %arg0 <rounding_mode = to_nearest_even> : vector<8x128xi32> -> vector<8x128xf32>
      %2 = tpu.uitofp %arg1 <rounding_mode = towards_zero> : i32 -> bf16
      return %0, %1, %2 : vector<8x128xf32>, vector<8x128xf32>, bf16
    }
    func.func @truncf(%arg0: vector<8x128xf32>, %arg1: f32) -> (vector<8x128xbf16>, vector<8x128xbf16>, f8E4M3FN, vector<8x128x!tpu.float8_exmy<f6E3M2FN>>) {
      %0 = tpu.truncf %arg0 <rounding_mode = towards_zero> : vector<8x128xf32> -> vector<8x128xbf16>
      %1 = tpu.truncf %arg0 <rounding_mode = to_nearest_even> : vector<8x128xf32> -> vector<8x128xbf16>
      %2 = tpu.truncf %arg1 <rounding_mode = to_nearest_even> : f32 -> f8E4M3FN
      %3 = tpu.truncf %arg0 <rounding_mode = to_nearest_even> : vector<8x128xf32> -> vector<8x128x!tpu.float8_exmy<f6E3M2FN>>
      return %0, %1, %2, %3 : vector<8x128xbf16>, vector<8x128xbf16>, f8E4M3FN, vector<8x128x!tpu.float8_exmy<f6E3M2FN>>
    }
    func.func @extf(%arg0: vector<8x128xbf16>, %arg1: f32) -> (vector<8x128xf32>, f64) {
      %0 = tpu.extf %arg0 : vector<8x128xbf16> -> vector<8x128xf32>
      %1 = tpu.extf %arg1 : f32 -> f64
      return %0, %1 : vector<8x128xf32>, f64
    }
    func.func @stochastic_convert(%arg0: vector<8x128xf32>, %arg1: vector<8x128xi32>) -> (vector<8x128xbf16>, vector<8x128xf8E5M2>) {
      %0 = tpu.stochastic_convert %arg0, %arg1 : vector<8x128xf32>, vector<8x128xi32> -> vector<8x128xbf16>
      %1 = tpu.stochastic_convert %arg0, %arg1 : vector<8x128xf32>, vector<8x128xi32> -> vector<8x128xf8E5M2>
      return %0, %1 : vector<8x128xbf16>, vector<8x128xf8E5M2>
    }
    func.func @stochastic_convert_elementwise(%arg0: vector<8x128xf32>, %arg1: vector<8x128xi32>) -> (vector<8x128xi32>, vector<8x128xi32>, vector<8x128xi32>, vector<8x128xi32>, vector<8x128xi32>, vector<8x128xi32>) {
      %0 = tpu.stochastic_convert_elementwise %arg0, %arg1 <dst_type = bf16> : vector<8x128xf32>, vector<8x128xi32> -> vector<8x128xi32>
      %1 = tpu.stochastic_convert_elementwise %arg0, %arg1 <dst_type = f8E5M2> : vector<8x128xf32>, vector<8x128xi32> -> vector<8x128xi32>
      %2 = tpu.stochastic_convert_elementwise %arg0, %arg1 <dst_type = f8E4M3FN> : vector<8x128xf32>, vector<8x128xi32> -> vector<8x128xi32>
      %3 = tpu.stochastic_convert_elementwise %arg0, %arg1 <dst_type = f8E4M3B11FNUZ> : vector<8x128xf32>, vector<8x128xi32> -> vector<8x128xi32>
      %4 = tpu.stochastic_convert_elementwise %arg0, %arg1 <dst_type = f4E2M1FN> : vector<8x128xf32>, vector<8x128xi32> -> vector<8x128xi32>
      %5 = tpu.stochastic_convert_elementwise %arg0, %arg1 <dst_type = i4> : vector<8x128xf32>, vector<8x128xi32> -> vector<8x128xi32>
      return %0, %1, %2, %3, %4, %5 : vector<8x128xi32>, vector<8x128xi32>, vector<8x128xi32>, vector<8x128xi32>, vector<8x128xi32>, vector<8x128xi32>
    }
    func.func @bitcast(%arg0: vector<8x128xf32>, %arg1: vector<8x128xi8>, %arg2: vector<8xf32>) -> (vector<8x128xi32>, vector<16x128xbf16>, vector<2x128xi32>, vector<8xi32>) {
      %0 = tpu.bitcast %arg0 : vector<8x128xf32> -> vector<8x128xi32>
      %1 = tpu.bitcast %arg0 : vector<8x128xf32> -> vector<16x128xbf16>
      %2 = tpu.bitcast %arg1 : vector<8x128xi8> -> vector<2x128xi32>
      %3 = tpu.bitcast %arg2 : vector<8xf32> -> vector<8xi32>
      return %0, %1, %2, %3 : vector<8x128xi32>, vector<16x128xbf16>, vector<2x128xi32>, vector<8xi32>
    }
    func.func @bitcast_vreg(%arg0: vector<8x128xf32>) -> (vector<8x128xi32>, vector<8x128x2xbf16>, vector<8x128xf32>) {
      %0 = tpu.bitcast_vreg %arg0 : vector<8x128xf32> -> vector<8x128xi32>
      %1 = tpu.bitcast_vreg %arg0 : vector<8x128xf32> -> vector<8x128x2xbf16>
      %2 = tpu.bitcast_vreg %arg0 : vector<8x128xf32> -> vector<8x128xf32>
      return %0, %1, %2 : vector<8x128xi32>, vector<8x128x2xbf16>, vector<8x128xf32>
    }
  }
  module {
    func.func @conv(%arg0: vector<1x8x128xf32>, %arg1: vector<3x128x128xf32>, %arg2: vector<1x6x128xf32>, %arg3: vector<1x2x128xf32>, %arg4: vector<1x13x128xf32>, %arg5: vector<3x64x128xf32>, %arg6: vector<2x8x128xf32>, %arg7: vector<1x8x8x128xbf16>, %arg8: vector<3x3x128x128xbf16>, %arg9: vector<1x8x8x128xf32>, %arg10: vector<8x128xf32>, %arg11: vector<128x128xf32>, %arg12: vector<8x128xf32>) -> (vector<1x6x128xf32>, vector<1x8x128xf32>, vector<1x2x128xf32>, vector<1x13x128xf32>, vector<1x6x128xf32>, vector<1x6x128xf32>, vector<1x6x128xf32>, vector<1x6x128xf32>, vector<1x6x128xf32>, vector<1x6x128xf32>, vector<1x8x8x128xf32>, vector<8x128xf32>) {
      %0 = tpu.conv %arg0, %arg1, %arg2 <dimension_numbers = <0, 2, [1], 1, 2, [0], 0, 2, [1]>, window_strides = [1], padding = [0, 0], lhs_dilation = [1], rhs_dilation = [1], window_reversal = [false]> : vector<1x8x128xf32>, vector<3x128x128xf32>, vector<1x6x128xf32> -> vector<1x6x128xf32>
      %1 = tpu.conv %arg0, %arg1, %arg0 <dimension_numbers = <0, 2, [1], 1, 2, [0], 0, 2, [1]>, window_strides = [1], padding = [1, 1], lhs_dilation = [1], rhs_dilation = [1], window_reversal = [true]> : vector<1x8x128xf32>, vector<3x128x128xf32>, vector<1x8x128xf32> -> vector<1x8x128xf32>
      %2 = tpu.conv %arg0, %arg1, %arg3 <dimension_numbers = <0, 2, [1], 1, 2, [0], 0, 2, [1]>, window_strides = [2], padding = [0, 0], lhs_dilation = [1], rhs_dilation = [2], window_reversal = [false]> : vector<1x8x128xf32>, vector<3x128x128xf32>, vector<1x2x128xf32> -> vector<1x2x128xf32>
      %3 = tpu.conv %arg0, %arg1, %arg4 <dimension_numbers = <0, 2, [1], 1, 2, [0], 0, 2, [1]>, window_strides = [1], padding = [0, 0], lhs_dilation = [2], rhs_dilation = [1], window_reversal = [false]> : vector<1x8x128xf32>, vector<3x128x128xf32>, vector<1x13x128xf32> -> vector<1x13x128xf32>
      %4 = tpu.conv %arg0, %arg5, %arg2 <dimension_numbers = <0, 2, [1], 1, 2, [0], 0, 2, [1]>, window_strides = [1], padding = [0, 0], lhs_dilation = [1], rhs_dilation = [1], window_reversal = [false], feature_group_count = 2> : vector<1x8x128xf32>, vector<3x64x128xf32>, vector<1x6x128xf32> -> vector<1x6x128xf32>
      %5 = tpu.conv %arg6, %arg1, %arg2 <dimension_numbers = <0, 2, [1], 1, 2, [0], 0, 2, [1]>, window_strides = [1], padding = [0, 0], lhs_dilation = [1], rhs_dilation = [1], window_reversal = [false], batch_group_count = 2> : vector<2x8x128xf32>, vector<3x128x128xf32>, vector<1x6x128xf32> -> vector<1x6x128xf32>
      %6 = tpu.conv %arg0, %arg1, %arg2 <dimension_numbers = <0, 2, [1], 1, 2, [0], 0, 2, [1]>, window_strides = [1], padding = [0, 0], lhs_dilation = [1], rhs_dilation = [1], window_reversal = [false]> : vector<1x8x128xf32>, vector<3x128x128xf32>, vector<1x6x128xf32> -> vector<1x6x128xf32>
      %7 = tpu.conv %arg0, %arg1, %arg2 <dimension_numbers = <0, 2, [1], 1, 2, [0], 0, 2, [1]>, window_strides = [1], padding = [0, 0], lhs_dilation = [1], rhs_dilation = [1], window_reversal = [false], precision = bf16> : vector<1x8x128xf32>, vector<3x128x128xf32>, vector<1x6x128xf32> -> vector<1x6x128xf32>
      %8 = tpu.conv %arg0, %arg1, %arg2 <dimension_numbers = <0, 2, [1], 1, 2, [0], 0, 2, [1]>, window_strides = [1], padding = [0, 0], lhs_dilation = [1], rhs_dilation = [1], window_reversal = [false], precision = fp32> : vector<1x8x128xf32>, vector<3x128x128xf32>, vector<1x6x128xf32> -> vector<1x6x128xf32>
      %9 = tpu.conv %arg0, %arg1, %arg2 <dimension_numbers = <0, 2, [1], 1, 2, [0], 0, 2, [1]>, window_strides = [1], padding = [0, 0], lhs_dilation = [1], rhs_dilation = [1], window_reversal = [false], precision = bf16x3> : vector<1x8x128xf32>, vector<3x128x128xf32>, vector<1x6x128xf32> -> vector<1x6x128xf32>
      %10 = tpu.conv %arg7, %arg8, %arg9 <dimension_numbers = <0, 3, [1, 2], 2, 3, [0, 1], 0, 3, [1, 2]>, window_strides = [1, 1], padding = [1, 1, 1, 1], lhs_dilation = [1, 1], rhs_dilation = [1, 1], window_reversal = [false, true]> : vector<1x8x8x128xbf16>, vector<3x3x128x128xbf16>, vector<1x8x8x128xf32> -> vector<1x8x8x128xf32>
      %11 = tpu.conv %arg10, %arg11, %arg12 <dimension_numbers = <0, 1, [], 0, 1, [], 0, 1, []>, window_strides = [], padding = [], lhs_dilation = [], rhs_dilation = [], window_reversal = []> : vector<8x128xf32>, vector<128x128xf32>, vector<8x128xf32> -> vector<8x128xf32>
      return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11 : vector<1x6x128xf32>, vector<1x8x128xf32>, vector<1x2x128xf32>, vector<1x13x128xf32>, vector<1x6x128xf32>, vector<1x6x128xf32>, vector<1x6x128xf32>, vector<1x6x128xf32>, vector<1x6x128xf32>, vector<1x6x128xf32>, vector<1x8x8x128xf32>, vector<8x128xf32>
    }
  }
  module {
    func.func @trace(%arg0: i32, %arg1: vector<8x128xf32>, %arg2: memref<16x128xf32, #tpu.memory_space<vmem>>) {
      "tpu.trace"() <{level = 10 : i32, message = "outer"}> ({
        tpu.delay %arg0
        tpu.yield
      }) : () -> ()
      %0:2 = "tpu.trace"() <{level = 0 : i32, message = ""}> ({
        tpu.yield %arg1, %arg2 : vector<8x128xf32>, memref<16x128xf32, #tpu.memory_space<vmem>>
      }) : () -> (vector<8x128xf32>, memref<16x128xf32, #tpu.memory_space<vmem>>)
      return
    }
    func.func @trace_start() {
      "tpu.trace_start"() <{level = 10 : i32, message = "scope"}> : () -> ()
      "tpu.trace_start"() <{level = -1 : i32, message = "in the attribute dictionary"}> : () -> ()
      return
    }
    func.func @trace_stop() {
      "tpu.trace_stop"() : () -> ()
      return
    }
    func.func @trace_value(%arg0: i32, %arg1: f32) {
      tpu.trace_value %arg0, "count" : i32
      tpu.trace_value %arg1, "" : f32
      return
    }
    func.func @log(%arg0: i32, %arg1: f32, %arg2: vector<8x128xf32>) {
      tpu.log "plain"
      tpu.log "one" : [%arg0] : i32
      tpu.log "a={} b={}\0A" <formatted = true> : [%arg0, %arg1] : i32, f32
      tpu.log "quote \22 and caf\C3\A9" {note} : [%arg2] : vector<8x128xf32>
      return
    }
    func.func @log_on_sc_vector_subcore(%arg0: vector<8xi32>) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
      tpu.log "lanes" : [%arg0] : vector<8xi32>
      return
    }
    func.func @log_on_sc_scalar_subcore(%arg0: i32) attributes {tpu.core_type = #tpu.core_type<sc_scalar_subcore>} {
      tpu.log "scalar" : [%arg0] : i32
      return
    }
    func.func @log_buffer(%arg0: memref<16x128xf32, #tpu.memory_space<vmem>>, %arg1: memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>>) {
      tpu.log_buffer "tile" <shape = [16, 128]> : %arg0 : memref<16x128xf32, #tpu.memory_space<vmem>>
      tpu.log_buffer "" <shape = []> : %arg1 : memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>>
      return
    }
  }
  module {
    func.func @enqueue_dma(%arg0: memref<16x128xf32, #tpu.memory_space<hbm>>, %arg1: memref<16x128xf32, #tpu.memory_space<vmem>>, %arg2: memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>, %arg3: memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>>, %arg4: memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>, %arg5: i32, %arg6: i32, %arg7: memref<?x128xf32, #tpu.memory_space<vmem>>) {
      tpu.enqueue_dma source(%arg0 : memref<16x128xf32, #tpu.memory_space<hbm>>) target(%arg1 : memref<16x128xf32, #tpu.memory_space<vmem>>) target_semaphore(%arg2 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>)
      tpu.enqueue_dma source(%arg0 : memref<16x128xf32, #tpu.memory_space<hbm>>) target(%arg1 : memref<16x128xf32, #tpu.memory_space<vmem>>) target_semaphore(%arg2 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) <priority = 1>
      tpu.enqueue_dma source(%arg0 : memref<16x128xf32, #tpu.memory_space<hbm>>) target(%arg1 : memref<16x128xf32, #tpu.memory_space<vmem>>) target_semaphore(%arg2 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>)
      tpu.enqueue_dma source(%arg0 : memref<16x128xf32, #tpu.memory_space<hbm>>) target(%arg1 : memref<16x128xf32, #tpu.memory_space<vmem>>) target_semaphore(%arg3 : memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>>)
      tpu.enqueue_dma source(%arg0 : memref<16x128xf32, #tpu.memory_space<hbm>>) target(%arg1 : memref<16x128xf32, #tpu.memory_space<vmem>>) source_semaphore(%arg4 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) target_semaphore(%arg2 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) device_id(%arg5)
      tpu.enqueue_dma source(%arg0 : memref<16x128xf32, #tpu.memory_space<hbm>>) target(%arg1 : memref<16x128xf32, #tpu.memory_space<vmem>>) source_semaphore(%arg4 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) target_semaphore(%arg2 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) core_id(%arg6)
      tpu.enqueue_dma source(%arg0 : memref<16x128xf32, #tpu.memory_space<hbm>>) target(%arg1 : memref<16x128xf32, #tpu.memory_space<vmem>>) source_semaphore(%arg4 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) target_semaphore(%arg2 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) device_id(%arg5) core_id(%arg6)
      tpu.enqueue_dma source(%arg7 : memref<?x128xf32, #tpu.memory_space<vmem>>) target(%arg7 : memref<?x128xf32, #tpu.memory_space<vmem>>) target_semaphore(%arg2 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>)
      return
    }
    func.func @enqueue_dma_on_sc_scalar_subcore(%arg0: memref<16x128xf32, #tpu.memory_space<hbm>>, %arg1: memref<16x128xf32, #tpu.memory_space<vmem>>, %arg2: memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>, %arg3: memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>, %arg4: memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem, sc_vector_subcore>>, %arg5: i32, %arg6: i32, %arg7: i32) attributes {tpu.core_type = #tpu.core_type<sc_scalar_subcore>} {
      tpu.enqueue_dma source(%arg0 : memref<16x128xf32, #tpu.memory_space<hbm>>) target(%arg1 : memref<16x128xf32, #tpu.memory_space<vmem>>) target_semaphore(%arg2 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) <strict_ordering = true>
      tpu.enqueue_dma source(%arg0 : memref<16x128xf32, #tpu.memory_space<hbm>>) target(%arg1 : memref<16x128xf32, #tpu.memory_space<vmem>>) source_semaphore(%arg3 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) target_semaphore(%arg4 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem, sc_vector_subcore>>) device_id(%arg5) core_id(%arg6) subcore_id(%arg7)
      return
    }
    func.func @enqueue_dma_on_sc_vector_subcore(%arg0: memref<16x128xf32, #tpu.memory_space<vmem>>, %arg1: memref<16x128xf32, #tpu.memory_space<hbm>>, %arg2: memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
      tpu.enqueue_dma source(%arg0 : memref<16x128xf32, #tpu.memory_space<vmem>>) target(%arg1 : memref<16x128xf32, #tpu.memory_space<hbm>>) source_semaphore(%arg2 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>)
      tpu.enqueue_dma source(%arg0 : memref<16x128xf32, #tpu.memory_space<vmem>>) target(%arg1 : memref<16x128xf32, #tpu.memory_space<hbm>>) source_semaphore(%arg2 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) <priority = 1, strict_ordering = true>
      return
    }
    func.func @wait_dma(%arg0: memref<16x128xf32, #tpu.memory_space<hbm>>, %arg1: memref<16x128xf32, #tpu.memory_space<vmem>>, %arg2: memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>, %arg3: memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>, %arg4: i32, %arg5: memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>>, %arg6: i32) {
      tpu.wait_dma source(%arg0 : memref<16x128xf32, #tpu.memory_space<hbm>>) target(%arg1 : memref<16x128xf32, #tpu.memory_space<vmem>>) target_semaphore(%arg2 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) <wait_target = true>
      tpu.wait_dma source(%arg0 : memref<16x128xf32, #tpu.memory_space<hbm>>) target(%arg1 : memref<16x128xf32, #tpu.memory_space<vmem>>) target_semaphore(%arg2 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) <priority = 1, wait_target = true>
      tpu.wait_dma source(%arg0 : memref<16x128xf32, #tpu.memory_space<hbm>>) target(%arg1 : memref<16x128xf32, #tpu.memory_space<vmem>>) target_semaphore(%arg2 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) <wait_target = true>
      tpu.wait_dma source(%arg0 : memref<16x128xf32, #tpu.memory_space<hbm>>) target(%arg1 : memref<16x128xf32, #tpu.memory_space<vmem>>) source_semaphore(%arg3 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) device_id(%arg4) <wait_target = false>
      tpu.wait_dma source(%arg0 : memref<16x128xf32, #tpu.memory_space<hbm>>) target(%arg1 : memref<16x128xf32, #tpu.memory_space<vmem>>) target_semaphore(%arg5 : memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>>) <wait_target = true>
      tpu.wait_dma source(%arg0 : memref<16x128xf32, #tpu.memory_space<hbm>>) target(%arg1 : memref<16x128xf32, #tpu.memory_space<vmem>>) source_semaphore(%arg3 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) target_semaphore(%arg2 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) core_id(%arg6) <wait_target = false>
      tpu.wait_dma source(%arg0 : memref<16x128xf32, #tpu.memory_space<hbm>>) target(%arg1 : memref<16x128xf32, #tpu.memory_space<vmem>>) source_semaphore(%arg3 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) target_semaphore(%arg2 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) device_id(%arg4) core_id(%arg6) <wait_target = false>
      return
    }
    func.func @wait_dma_on_sc_vector_subcore(%arg0: memref<16x128xf32, #tpu.memory_space<hbm>>, %arg1: memref<16x128xf32, #tpu.memory_space<vmem>>, %arg2: memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>, %arg3: memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>, %arg4: i32, %arg5: i32, %arg6: i32) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
      tpu.wait_dma source(%arg0 : memref<16x128xf32, #tpu.memory_space<hbm>>) target(%arg1 : memref<16x128xf32, #tpu.memory_space<vmem>>) source_semaphore(%arg2 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) target_semaphore(%arg3 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) device_id(%arg4) core_id(%arg5) subcore_id(%arg6) <strict_ordering = true, wait_target = true>
      return
    }
    func.func @wait_dma2(%arg0: memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>, %arg1: memref<16x128xf32, #tpu.memory_space<hbm>>, %arg2: memref<16x128xf32, #tpu.memory_space<vmem>>, %arg3: i32, %arg4: i32) {
      tpu.wait_dma2 semaphore(%arg0 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) src(%arg1 : memref<16x128xf32, #tpu.memory_space<hbm>>) dst(%arg2 : memref<16x128xf32, #tpu.memory_space<vmem>>)
      tpu.wait_dma2 semaphore(%arg0 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) src(%arg1 : memref<16x128xf32, #tpu.memory_space<hbm>>) dst(%arg2 : memref<16x128xf32, #tpu.memory_space<vmem>>) device_id(%arg3)
      tpu.wait_dma2 semaphore(%arg0 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) src(%arg1 : memref<16x128xf32, #tpu.memory_space<hbm>>) dst(%arg2 : memref<16x128xf32, #tpu.memory_space<vmem>>) core_id(%arg4)
      tpu.wait_dma2 semaphore(%arg0 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) src(%arg1 : memref<16x128xf32, #tpu.memory_space<hbm>>) dst(%arg2 : memref<16x128xf32, #tpu.memory_space<vmem>>) device_id(%arg3) core_id(%arg4)
      return
    }
    func.func @wait_dma2_on_sc_vector_subcore(%arg0: memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem, sc_vector_subcore>>, %arg1: memref<16x128xf32, #tpu.memory_space<hbm>>, %arg2: memref<16x128xf32, #tpu.memory_space<vmem>>) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
      tpu.wait_dma2 semaphore(%arg0 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem, sc_vector_subcore>>) src(%arg1 : memref<16x128xf32, #tpu.memory_space<hbm>>) dst(%arg2 : memref<16x128xf32, #tpu.memory_space<vmem>>) <strict_ordering = true>
      return
    }
  }
  module {
    func.func @reciprocal(%arg0: vector<8x128xf32>, %arg1: vector<8x128xbf16>) -> (vector<8x128xf32>, vector<8x128xf32>, vector<8x128xf32>, vector<8x128xf32>, vector<8x128xf32>, vector<8x128xbf16>, vector<8x128xf32>, vector<8x128xf32>) {
      %0 = tpu.reciprocal %arg0 : vector<8x128xf32> -> vector<8x128xf32>
      %1 = tpu.reciprocal %arg0 <approx = true> : vector<8x128xf32> -> vector<8x128xf32>
      %2 = tpu.reciprocal %arg0 <full_range = false> : vector<8x128xf32> -> vector<8x128xf32>
      %3 = tpu.reciprocal %arg0 <approx = true, full_range = false> : vector<8x128xf32> -> vector<8x128xf32>
      %4 = tpu.reciprocal %arg0 : vector<8x128xf32> -> vector<8x128xf32>
      %5 = tpu.reciprocal %arg1 <approx = true> : vector<8x128xbf16> -> vector<8x128xbf16>
      %6 = tpu.reciprocal %arg0 <approx = true> : vector<8x128xf32> -> vector<8x128xf32>
      %7 = tpu.reciprocal %arg0 : vector<8x128xf32> -> vector<8x128xf32>
      return %0, %1, %2, %3, %4, %5, %6, %7 : vector<8x128xf32>, vector<8x128xf32>, vector<8x128xf32>, vector<8x128xf32>, vector<8x128xf32>, vector<8x128xbf16>, vector<8x128xf32>, vector<8x128xf32>
    }
    func.func @logistic(%arg0: vector<8x128xf32>, %arg1: vector<8x128xbf16>) -> (vector<8x128xf32>, vector<8x128xbf16>) {
      %0 = tpu.logistic %arg0 : vector<8x128xf32> -> vector<8x128xf32>
      %1 = tpu.logistic %arg1 : vector<8x128xbf16> -> vector<8x128xbf16>
      return %0, %1 : vector<8x128xf32>, vector<8x128xbf16>
    }
    func.func @reduce_precision(%arg0: vector<8x128xf32>, %arg1: vector<8x128xbf16>) -> (vector<8x128xf32>, vector<8x128xbf16>) {
      %0 = tpu.reduce_precision %arg0 <exponent_bits = 5, mantissa_bits = 10> : vector<8x128xf32> -> vector<8x128xf32>
      %1 = tpu.reduce_precision %arg1 <exponent_bits = 1, mantissa_bits = 0> : vector<8x128xbf16> -> vector<8x128xbf16>
      return %0, %1 : vector<8x128xf32>, vector<8x128xbf16>
    }
    func.func @weird(%arg0: vector<8x128xf32>, %arg1: f32) -> (vector<8x128xi1>, i1) {
      %0 = tpu.weird %arg0 : vector<8x128xf32> -> vector<8x128xi1>
      %1 = tpu.weird %arg1 : f32 -> i1
      return %0, %1 : vector<8x128xi1>, i1
    }
    func.func @iota() -> (vector<8x128xi32>, vector<8x128xi16>, vector<8x128xi32>, vector<8xindex>, vector<8x128xi32>) {
      %0 = tpu.iota <dimensions = [0]> : vector<8x128xi32>
      %1 = tpu.iota <dimensions = [1, 0]> : vector<8x128xi16>
      %2 = tpu.iota <dimensions = []> : vector<8x128xi32>
      %3 = tpu.iota <dimensions = [0]> : vector<8xindex>
      %4 = tpu.iota <dimensions = [1]> : vector<8x128xi32>
      return %0, %1, %2, %3, %4 : vector<8x128xi32>, vector<8x128xi16>, vector<8x128xi32>, vector<8xindex>, vector<8x128xi32>
    }
    func.func @prng_set_seed_32(%arg0: i32, %arg1: i32) {
      "tpu.prng_set_seed_32"(%arg0) : (i32) -> ()
      "tpu.prng_set_seed_32"(%arg0, %arg1) : (i32, i32) -> ()
      "tpu.prng_set_seed_32"() : () -> ()
      return
    }
    func.func @prng_random_bits() -> (vector<8x128xi32>, vector<8xi32>) {
      %0 = "tpu.prng_random_bits"() : () -> vector<8x128xi32>
      %1 = "tpu.prng_random_bits"() : () -> vector<8xi32>
      return %0, %1 : vector<8x128xi32>, vector<8xi32>
    }
  }
  module {
    func.func @enqueue_indirect_dma_on_sc_vector_subcore(%arg0: memref<16x128xf32, #tpu.memory_space<hbm>>, %arg1: memref<8x128xf32, #tpu.memory_space<vmem>>, %arg2: memref<8xi32, #tpu.memory_space<vmem>>, %arg3: memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>, %arg4: memref<16x128xf32, #tpu.memory_space<vmem_shared>>, %arg5: vector<8xi32>, %arg6: i32) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
      tpu.enqueue_indirect_dma source(%arg0 : memref<16x128xf32, #tpu.memory_space<hbm>>) target(%arg1 : memref<8x128xf32, #tpu.memory_space<vmem>>) offsets(%arg2 : memref<8xi32, #tpu.memory_space<vmem>>) semaphore(%arg3 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>)
      tpu.enqueue_indirect_dma source(%arg4 : memref<16x128xf32, #tpu.memory_space<vmem_shared>>) target(%arg1 : memref<8x128xf32, #tpu.memory_space<vmem>>) offsets(%arg5 : vector<8xi32>) offset_filter(%arg6) semaphore(%arg3 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>)
      tpu.enqueue_indirect_dma source(%arg1 : memref<8x128xf32, #tpu.memory_space<vmem>>) target(%arg0 : memref<16x128xf32, #tpu.memory_space<hbm>>) offsets(%arg2 : memref<8xi32, #tpu.memory_space<vmem>>) semaphore(%arg3 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) <add = true>
      return
    }
    func.func @wait_indirect_dma_on_sc_vector_subcore(%arg0: memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>, %arg1: memref<16x128xf32, #tpu.memory_space<hbm>>, %arg2: memref<8x128xf32, #tpu.memory_space<vmem>>, %arg3: memref<16x128xf32, #tpu.memory_space<vmem_shared>>) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
      tpu.wait_indirect_dma semaphore(%arg0 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) src(%arg1 : memref<16x128xf32, #tpu.memory_space<hbm>>) dst(%arg2 : memref<8x128xf32, #tpu.memory_space<vmem>>)
      tpu.wait_indirect_dma semaphore(%arg0 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) src(%arg2 : memref<8x128xf32, #tpu.memory_space<vmem>>) dst(%arg3 : memref<16x128xf32, #tpu.memory_space<vmem_shared>>)
      return
    }
  }
  module @kernel {
    func.func @main(%arg0: i32, %arg1: i32, %arg2: memref<8x128xf32, #tpu.memory_space<vmem>>, %arg3: memref<8x128xf32, #tpu.memory_space<vmem>>) attributes {dimension_semantics = [#tpu.dimension_semantics<parallel>, #tpu.dimension_semantics<arbitrary>], iteration_bounds = array<i64: 4, -9223372036854775808>, scalar_prefetch = 0 : i64, scratch_operands = 0 : i64, tpu.core_type = #tpu.core_type<tc>, window_params = [{pipeline_mode = #tpu.pipeline_mode<synchronous>, transform_indices = @window, window_bounds = array<i64: 8, 128>, window_kind = #tpu.element_window<[0, 0], [4, 0]>}, {pipeline_mode = #tpu.pipeline_mode<double_buffered>, revisit_mode = #tpu.revisit_mode<any>, transform_indices = @window, window_bounds = array<i64: 8, 128>}]} {
      return
    }
    func.func @window(%arg0: i32, %arg1: i32) -> (i32, i32) {
      return %arg0, %arg1 : i32, i32
    }
  }
  module {
    func.func @layouts(%arg0: vector<8x128xf32>, %arg1: i32) {
      %0 = tpu.assume_layout %arg0 {out_layout = [#tpu.vpad<"32,{0,*},(8,128)">]} : vector<8x128xf32> -> vector<8x128xf32>
      %1 = tpu.assume_layout %arg0 {out_layout = [#tpu.vpad<"32,{*,3},(8,128),-1">]} : vector<8x128xf32> -> vector<8x128xf32>
      %2 = tpu.assume_layout %arg0 {out_layout = [#tpu.vpad<"32,{0,0},(1,128),-2">]} : vector<8x128xf32> -> vector<8x128xf32>
      %3 = tpu.assume_layout %arg0 {out_layout = [#tpu.vpad<"32,{0,0},(8,128),-2,-1">]} : vector<8x128xf32> -> vector<8x128xf32>
      %4 = tpu.assume_layout %arg1 {out_layout = [#tpu.vpad<"none">]} : i32 -> i32
      return
    }
  }
  module {
    func.func @create_mask(%arg0: index, %arg1: index) -> (vector<8x128xi1>, vector<8xi1>, i1) {
      %0 = tpu.create_mask[%arg0, %arg1] [%arg1, %arg0] : vector<8x128xi1>
      %1 = tpu.create_mask[%arg0] [%arg1] : vector<8xi1>
      %2 = tpu.create_mask[] [] : i1
      return %0, %1, %2 : vector<8x128xi1>, vector<8xi1>, i1
    }
    func.func @create_subelement_mask() -> (vector<8x128x2xi1>, vector<8x128x4xi1>) {
      %0 = tpu.create_subelement_mask 0, 3 : vector<8x128x2xi1>
      %1 = tpu.create_subelement_mask 5, 16 : vector<8x128x4xi1>
      return %0, %1 : vector<8x128x2xi1>, vector<8x128x4xi1>
    }
    func.func @mask_cast(%arg0: vector<8x128xi1>, %arg1: vector<8x128x2xi1>) -> (vector<8x128x2xi1>, vector<8x128xi1>) {
      %0 = tpu.mask_cast %arg0 : vector<8x128xi1> -> vector<8x128x2xi1>
      %1 = tpu.mask_cast %arg1 : vector<8x128x2xi1> -> vector<8x128xi1>
      return %0, %1 : vector<8x128x2xi1>, vector<8x128xi1>
    }
  }
  module {
    func.func @matmul(%arg0: vector<8x128xf32>, %arg1: vector<128x128xf32>, %arg2: vector<8x128xf32>, %arg3: vector<8x128xbf16>, %arg4: vector<128x128xbf16>, %arg5: vector<8x128xi8>, %arg6: vector<128x128xi8>, %arg7: vector<8x128xi32>, %arg8: vector<2x8x128xf32>, %arg9: vector<2x128x128xf32>, %arg10: vector<8xf32>, %arg11: vector<1x128xf32>) -> (vector<8x128xf32>, vector<8x128xf32>, vector<8x128xf32>, vector<8x128xf32>, vector<8x128xf32>, vector<8x128xf32>, vector<8x128xf32>, vector<8x128xi32>, vector<128x128xf32>, vector<2x8x128xf32>, vector<1x128xf32>, vector<8x128xf32>) {
      %0 = tpu.matmul %arg0, %arg1, %arg2 <transpose_lhs_hint = false> : vector<8x128xf32>, vector<128x128xf32>, vector<8x128xf32> -> vector<8x128xf32>
      %1 = tpu.matmul %arg0, %arg1, %arg2 <transpose_rhs = true, transpose_lhs_hint = false> : vector<8x128xf32>, vector<128x128xf32>, vector<8x128xf32> -> vector<8x128xf32>
      %2 = tpu.matmul %arg0, %arg1, %arg2 <transpose_lhs_hint = false> : vector<8x128xf32>, vector<128x128xf32>, vector<8x128xf32> -> vector<8x128xf32>
      %3 = tpu.matmul %arg0, %arg1, %arg2 <precision = bf16, transpose_lhs_hint = false> : vector<8x128xf32>, vector<128x128xf32>, vector<8x128xf32> -> vector<8x128xf32>
      %4 = tpu.matmul %arg0, %arg1, %arg2 <precision = fp32, transpose_lhs_hint = false> : vector<8x128xf32>, vector<128x128xf32>, vector<8x128xf32> -> vector<8x128xf32>
      %5 = tpu.matmul %arg0, %arg1, %arg2 <precision = bf16x3, transpose_lhs_hint = false> : vector<8x128xf32>, vector<128x128xf32>, vector<8x128xf32> -> vector<8x128xf32>
      %6 = tpu.matmul %arg3, %arg4, %arg2 <dimension_numbers = <[1], [0], [0], [1], [0, 0, 1, 1], [], []>, transpose_lhs_hint = false> : vector<8x128xbf16>, vector<128x128xbf16>, vector<8x128xf32> -> vector<8x128xf32>
      %7 = tpu.matmul %arg5, %arg6, %arg7 <dimension_numbers = <[1], [1], [0], [0], [0, 0, 1, 0], [], []>, transpose_lhs_hint = false> : vector<8x128xi8>, vector<128x128xi8>, vector<8x128xi32> -> vector<8x128xi32>
      %8 = tpu.matmul %arg0, %arg2, %arg1 <dimension_numbers = <[0], [0], [1], [1], [0, 1, 1, 1], [], []>, transpose_lhs_hint = true> : vector<8x128xf32>, vector<8x128xf32>, vector<128x128xf32> -> vector<128x128xf32>
      %9 = tpu.matmul %arg8, %arg9, %arg8 <precision = fp32, dimension_numbers = <[2], [1], [1], [2], [0, 0, 0, 1, 1, 2], [0], [0]>, transpose_lhs_hint = false> : vector<2x8x128xf32>, vector<2x128x128xf32>, vector<2x8x128xf32> -> vector<2x8x128xf32>
      %10 = tpu.matmul %arg10, %arg0, %arg11 <dimension_numbers = <[0], [0], [], [1], [1, 1], [], []>, transpose_lhs_hint = false> : vector<8xf32>, vector<8x128xf32>, vector<1x128xf32> -> vector<1x128xf32>
      %11 = tpu.matmul %arg0, %arg1, %arg2 <dimension_numbers = <[1], [0], [0], [1], [0, 0, 1, 1], [], []>, transpose_lhs_hint = false> : vector<8x128xf32>, vector<128x128xf32>, vector<8x128xf32> -> vector<8x128xf32>
      return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11 : vector<8x128xf32>, vector<8x128xf32>, vector<8x128xf32>, vector<8x128xf32>, vector<8x128xf32>, vector<8x128xf32>, vector<8x128xf32>, vector<8x128xi32>, vector<128x128xf32>, vector<2x8x128xf32>, vector<1x128xf32>, vector<8x128xf32>
    }
    func.func @matmul_push_rhs(%arg0: vector<128x128xbf16>) {
      tpu.matmul_push_rhs %arg0 <mxu_index = 1> : vector<128x128xbf16>
      tpu.matmul_push_rhs %arg0 <mxu_index = 1, staging_register = 1> : vector<128x128xbf16>
      tpu.matmul_push_rhs %arg0 <mxu_index = 1, transpose = true> : vector<128x128xbf16>
      tpu.matmul_push_rhs %arg0 <mxu_index = 1> : vector<128x128xbf16>
      return
    }
    func.func @matmul_acc_lhs(%arg0: vector<8x128xbf16>, %arg1: vector<8x128xf32>) {
      tpu.matmul_acc_lhs 0, %arg0 <mxu_index = 0> : vector<8x128xbf16>
      tpu.matmul_acc_lhs 16, %arg1 <mxu_index = 1, load_staged_rhs = 0> : vector<8x128xf32>
      return
    }
    func.func @matmul_pop() -> (vector<8x128xf32>, vector<8x128xi32>) {
      %0 = tpu.matmul_pop 0 <mxu_index = 0> : vector<8x128xf32>
      %1 = tpu.matmul_pop 16 <mxu_index = 1> : vector<8x128xi32>
      return %0, %1 : vector<8x128xf32>, vector<8x128xi32>
    }
    func.func @matmul_lhs_fifo(%arg0: vector<8x128xbf16>, %arg1: vector<8x128xf32>) {
      tpu.matmul_lhs_fifo %arg0 <mxu_index = 0> : vector<8x128xbf16>
      tpu.matmul_lhs_fifo %arg1 <mxu_index = 1, load_staged_rhs = 1> : vector<8x128xf32>
      return
    }
    func.func @matmul_pop_fifo() -> (vector<8x128xf32>, vector<8x128xi32>) {
      %0 = tpu.matmul_pop_fifo 0 : vector<8x128xf32>
      %1 = tpu.matmul_pop_fifo 1 : vector<8x128xi32>
      return %0, %1 : vector<8x128xf32>, vector<8x128xi32>
    }
  }
  module {
    func.func @pack_subelements(%arg0: vector<8x128xf32>, %arg1: vector<8x128xf32>, %arg2: vector<8x128xi32>) -> (vector<8x128x2xbf16>, vector<8x128x2xbf16>, vector<8x128x4xi8>) {
      %0 = tpu.pack_subelements %arg0, %arg1 <positions = [0, 1], pack_format = compressed> : vector<8x128xf32>, vector<8x128xf32> -> vector<8x128x2xbf16>
      %1 = tpu.pack_subelements %arg0, %arg1 <positions = [0, 1], pack_format = interleaved> : vector<8x128xf32>, vector<8x128xf32> -> vector<8x128x2xbf16>
      %2 = tpu.pack_subelements %arg2 <positions = [3], pack_format = compressed, unsigned_integers = true> : vector<8x128xi32> -> vector<8x128x4xi8>
      return %0, %1, %2 : vector<8x128x2xbf16>, vector<8x128x2xbf16>, vector<8x128x4xi8>
    }
    func.func @unpack_subelements(%arg0: vector<8x128x2xbf16>, %arg1: vector<8x128x4xi8>) -> (vector<8x128xf32>, vector<8x128xf32>, vector<8x128xi32>, vector<8x128xi32>, vector<8x128xi32>) {
      %0 = tpu.unpack_subelements %arg0, 0 <pack_format = compressed> : vector<8x128x2xbf16> -> vector<8x128xf32>
      %1 = tpu.unpack_subelements %arg0, 1 <pack_format = interleaved> : vector<8x128x2xbf16> -> vector<8x128xf32>
      %2 = tpu.unpack_subelements %arg1, 3 <pack_format = compressed, integer_extended = false> : vector<8x128x4xi8> -> vector<8x128xi32>
      %3 = tpu.unpack_subelements %arg1, 3 <pack_format = compressed, unsigned_integers = true> : vector<8x128x4xi8> -> vector<8x128xi32>
      %4 = tpu.unpack_subelements %arg1, 3 <pack_format = compressed> : vector<8x128x4xi8> -> vector<8x128xi32>
      return %0, %1, %2, %3, %4 : vector<8x128xf32>, vector<8x128xf32>, vector<8x128xi32>, vector<8x128xi32>, vector<8x128xi32>
    }
    func.func @pack_vmsk(%arg0: vector<8x128xi1>, %arg1: vector<8x128x2xi1>) -> (vector<8x128x2xi1>, vector<8x128x4xi1>) {
      %0 = tpu.pack_vmsk %arg0, %arg0 <positions = [0, 1]> : vector<8x128xi1>, vector<8x128xi1> -> vector<8x128x2xi1>
      %1 = tpu.pack_vmsk %arg1 <positions = [1]> : vector<8x128x2xi1> -> vector<8x128x4xi1>
      return %0, %1 : vector<8x128x2xi1>, vector<8x128x4xi1>
    }
    func.func @pack_elementwise(%arg0: vector<8x128xf32>, %arg1: vector<8x128xf32>, %arg2: vector<8x128xi32>, %arg3: vector<8x128xi8>) -> (vector<8x128xi32>, vector<8x128xi32>, vector<8x128xi8>) {
      %0 = tpu.pack_elementwise %arg0, %arg1 <target_type = bf16> : vector<8x128xf32>, vector<8x128xf32> -> vector<8x128xi32>
      %1 = tpu.pack_elementwise %arg2, %arg2, %arg2, %arg2 <target_type = i8> : vector<8x128xi32>, vector<8x128xi32>, vector<8x128xi32>, vector<8x128xi32> -> vector<8x128xi32>
      %2 = tpu.pack_elementwise %arg3, %arg3 <target_type = i4> : vector<8x128xi8>, vector<8x128xi8> -> vector<8x128xi8>
      return %0, %1, %2 : vector<8x128xi32>, vector<8x128xi32>, vector<8x128xi8>
    }
    func.func @unpack_elementwise(%arg0: vector<8x128xi32>) -> (vector<8x128xf32>, vector<8x128xi32>) {
      %0 = tpu.unpack_elementwise %arg0, 1 <source_type = bf16> : vector<8x128xi32> -> vector<8x128xf32>
      %1 = tpu.unpack_elementwise %arg0, 7 <source_type = i4> : vector<8x128xi32> -> vector<8x128xi32>
      return %0, %1 : vector<8x128xf32>, vector<8x128xi32>
    }
    func.func @pairing(%arg0: vector<8x128x4xi8>) {
      %0 = tpu.unpack_subelements %arg0, 0 <pack_format = interleaved, subelement_pairing = contiguous> : vector<8x128x4xi8> -> vector<8x128x2xi16>
      return
    }
  }
  module {
    func.func @reduce(%arg0: vector<8x128xf32>, %arg1: vector<8x128xi32>, %arg2: vector<2x8x128xf32>) -> (vector<1x128xf32>, vector<1x128xf32>, vector<1x128xf32>, vector<1x1xi32>, vector<1x1xi32>, vector<1x1xi32>, vector<1x1xi32>, vector<1x1xi32>, vector<8x128xf32>, vector<1x8x1xf32>) {
      %0 = tpu.reduce <sum>, %arg0 [0] : vector<8x128xf32> -> vector<1x128xf32>
      %1 = tpu.reduce <maxf>, %arg0 [0] : vector<8x128xf32> -> vector<1x128xf32>
      %2 = tpu.reduce <minf>, %arg0 [0] : vector<8x128xf32> -> vector<1x128xf32>
      %3 = tpu.reduce <sum>, %arg1 [0, 1] : vector<8x128xi32> -> vector<1x1xi32>
      %4 = tpu.reduce <maxsi>, %arg1 [0, 1] : vector<8x128xi32> -> vector<1x1xi32>
      %5 = tpu.reduce <minsi>, %arg1 [0, 1] : vector<8x128xi32> -> vector<1x1xi32>
      %6 = tpu.reduce <maxui>, %arg1 [0, 1] : vector<8x128xi32> -> vector<1x1xi32>
      %7 = tpu.reduce <minui>, %arg1 [0, 1] : vector<8x128xi32> -> vector<1x1xi32>
      %8 = tpu.reduce <sum>, %arg0 [] : vector<8x128xf32> -> vector<8x128xf32>
      %9 = tpu.reduce <sum>, %arg2 [2, 0] : vector<2x8x128xf32> -> vector<1x8x1xf32>
      return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9 : vector<1x128xf32>, vector<1x128xf32>, vector<1x128xf32>, vector<1x1xi32>, vector<1x1xi32>, vector<1x1xi32>, vector<1x1xi32>, vector<1x1xi32>, vector<8x128xf32>, vector<1x8x1xf32>
    }
    func.func @reduce_index(%arg0: vector<8x128xf32>, %arg1: vector<8x128xbf16>, %arg2: vector<8x128xi1>) -> (vector<8x1xi32>, vector<1x128xi16>, vector<8x1xi32>) {
      %0 = tpu.reduce_index %arg0 <axis = 1, kind = arg_max> : vector<8x128xf32> -> vector<8x1xi32>
      %1 = tpu.reduce_index %arg1 <axis = 0, kind = arg_min> : vector<8x128xbf16> -> vector<1x128xi16>
      %2 = tpu.reduce_index %arg2 <axis = 1, kind = find_first_set> : vector<8x128xi1> -> vector<8x1xi32>
      return %0, %1, %2 : vector<8x1xi32>, vector<1x128xi16>, vector<8x1xi32>
    }
    func.func @all_reduce(%arg0: vector<8x128xf32>, %arg1: vector<8x128xi32>, %arg2: vector<8x128xbf16>, %arg3: vector<8xi1>) -> (vector<8x128xf32>, vector<8x128xf32>, vector<8x128xf32>, vector<8x128xi32>, vector<8x128xi32>, vector<8x128xi32>, vector<8x128xi32>, vector<8x128xi32>, vector<8x128xi32>, vector<8x128xi16>, vector<8xi32>, vector<8xi32>, vector<8x128xf32>, vector<8xi16>) {
      %0 = tpu.all_reduce %arg0 <dim = 0, kind = sum> : vector<8x128xf32> -> vector<8x128xf32>
      %1 = tpu.all_reduce %arg0 <dim = 1, kind = maxf> : vector<8x128xf32> -> vector<8x128xf32>
      %2 = tpu.all_reduce %arg0 <dim = 1, kind = minf> : vector<8x128xf32> -> vector<8x128xf32>
      %3 = tpu.all_reduce %arg1 <dim = 0, kind = sum> : vector<8x128xi32> -> vector<8x128xi32>
      %4 = tpu.all_reduce %arg1 <dim = 0, kind = maxsi> : vector<8x128xi32> -> vector<8x128xi32>
      %5 = tpu.all_reduce %arg1 <dim = 0, kind = minsi> : vector<8x128xi32> -> vector<8x128xi32>
      %6 = tpu.all_reduce %arg1 <dim = 0, kind = maxui> : vector<8x128xi32> -> vector<8x128xi32>
      %7 = tpu.all_reduce %arg1 <dim = 0, kind = minui> : vector<8x128xi32> -> vector<8x128xi32>
      %8 = tpu.all_reduce %arg0 <dim = 1, kind = arg_max> : vector<8x128xf32> -> vector<8x128xi32>
      %9 = tpu.all_reduce %arg2 <dim = 0, kind = arg_min> : vector<8x128xbf16> -> vector<8x128xi16>
      %10 = tpu.all_reduce %arg3 <dim = 0, kind = sum> : vector<8xi1> -> vector<8xi32>
      %11 = tpu.all_reduce %arg3 <dim = 0, kind = find_first_set> : vector<8xi1> -> vector<8xi32>
      %12 = tpu.all_reduce %arg0 <dim = 1, kind = sum> {note = "kept"} : vector<8x128xf32> -> vector<8x128xf32>
      %13 = tpu.all_reduce %arg3 <dim = 0, kind = sum> : vector<8xi1> -> vector<8xi16>
      return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13 : vector<8x128xf32>, vector<8x128xf32>, vector<8x128xf32>, vector<8x128xi32>, vector<8x128xi32>, vector<8x128xi32>, vector<8x128xi32>, vector<8x128xi32>, vector<8x128xi32>, vector<8x128xi16>, vector<8xi32>, vector<8xi32>, vector<8x128xf32>, vector<8xi16>
    }
    func.func @scan(%arg0: vector<8xf32>, %arg1: vector<8xi1>, %arg2: vector<8xi32>, %arg3: vector<2x8xf32>) -> (vector<8xf32>, vector<8xf32>, vector<8xf32>, vector<8xi32>, vector<8xi32>, vector<8xi32>, vector<8xi32>, vector<8xi32>, vector<8xi32>, vector<2x8xf32>) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
      %0 = tpu.scan <sum>, %arg0 masked %arg1 <dimension = 0> : vector<8xf32>, vector<8xi1> -> vector<8xf32>
      %1 = tpu.scan <maxf>, %arg0 masked %arg1 <dimension = 0> : vector<8xf32>, vector<8xi1> -> vector<8xf32>
      %2 = tpu.scan <minf>, %arg0 masked %arg1 <dimension = 0> : vector<8xf32>, vector<8xi1> -> vector<8xf32>
      %3 = tpu.scan <sum>, %arg2 <dimension = 0> : vector<8xi32>,  -> vector<8xi32>
      %4 = tpu.scan <maxsi>, %arg2 <dimension = 0> : vector<8xi32>,  -> vector<8xi32>
      %5 = tpu.scan <minsi>, %arg2 <dimension = 0> : vector<8xi32>,  -> vector<8xi32>
      %6 = tpu.scan <maxui>, %arg2 <dimension = 0> : vector<8xi32>,  -> vector<8xi32>
      %7 = tpu.scan <minui>, %arg2 <dimension = 0> : vector<8xi32>,  -> vector<8xi32>
      %8 = tpu.scan <sum>, %arg1 <dimension = 0> : vector<8xi1>,  -> vector<8xi32>
      %9 = tpu.scan <sum>, %arg3 masked %arg1 <dimension = 1> : vector<2x8xf32>, vector<8xi1> -> vector<2x8xf32>
      return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9 : vector<8xf32>, vector<8xf32>, vector<8xf32>, vector<8xi32>, vector<8xi32>, vector<8xi32>, vector<8xi32>, vector<8xi32>, vector<8xi32>, vector<2x8xf32>
    }
    func.func @scan_2(%arg0: vector<8x128xf32>) -> vector<8x128xf32> {
      %0 = tpu.scan <sum>, %arg0 <dimension = 0> : vector<8x128xf32>,  -> vector<8x128xf32>
      return %0 : vector<8x128xf32>
    }
    func.func @scan_count(%arg0: vector<8xi1>, %arg1: vector<8xi32>, %arg2: vector<8xf32>) -> (vector<8xi1>, vector<8xi32>, vector<8xi1>, vector<8xi32>) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
      %out_mask, %counts = tpu.scan_count mask(%arg0 : vector<8xi1>) value(%arg1 : vector<8xi32>) : vector<8xi1>, vector<8xi32>
      %out_mask_0, %counts_1 = tpu.scan_count mask(%arg0 : vector<8xi1>) value(%arg2 : vector<8xf32>) : vector<8xi1>, vector<8xi32>
      return %out_mask, %counts, %out_mask_0, %counts_1 : vector<8xi1>, vector<8xi32>, vector<8xi1>, vector<8xi32>
    }
    func.func @sort(%arg0: vector<8xi32>, %arg1: vector<8xf32>, %arg2: vector<8xi1>) -> (vector<8xi1>, vector<8xi32>, vector<8xf32>, vector<8xi1>, vector<8xf32>, vector<8xi32>, vector<8xi1>, vector<8xf32>, vector<8xi32>) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
      %output_mask, %sorted_keys, %sorted_values = tpu.sort %arg0, %arg1 : (vector<8xi32>, vector<8xf32>) -> (vector<8xi1>, vector<8xi32>, vector<8xf32>)
      %output_mask_0, %sorted_keys_1, %sorted_values_2 = tpu.sort %arg1, %arg0 masked %arg2 <descending = true> : (vector<8xf32>, vector<8xi32>, vector<8xi1>) -> (vector<8xi1>, vector<8xf32>, vector<8xi32>)
      %output_mask_3, %sorted_keys_4, %sorted_values_5 = tpu.sort %arg1, %arg0 masked %arg2 : (vector<8xf32>, vector<8xi32>, vector<8xi1>) -> (vector<8xi1>, vector<8xf32>, vector<8xi32>)
      return %output_mask, %sorted_keys, %sorted_values, %output_mask_0, %sorted_keys_1, %sorted_values_2, %output_mask_3, %sorted_keys_4, %sorted_values_5 : vector<8xi1>, vector<8xi32>, vector<8xf32>, vector<8xi1>, vector<8xf32>, vector<8xi32>, vector<8xi1>, vector<8xf32>, vector<8xi32>
    }
    func.func @scalable(%arg0: vector<[8]x4xf32>) {
      %0 = tpu.reduce <sum>, %arg0 [1] : vector<[8]x4xf32> -> vector<[8]x1xf32>
      %1 = tpu.reduce_index %arg0 <axis = 1, kind = arg_max> : vector<[8]x4xf32> -> vector<[8]x1xi32>
      %2 = tpu.scan <sum>, %arg0 <dimension = 1> : vector<[8]x4xf32>,  -> vector<8x4xf32>
      %output_mask, %sorted_keys, %sorted_values = tpu.sort %arg0, %arg0 : (vector<[8]x4xf32>, vector<[8]x4xf32>) -> (vector<8x4xi1>, vector<[8]x4xf32>, vector<[8]x4xf32>)
      return
    }
  }
  module {
    func.func @sem_alloc() {
      %0 = tpu.sem_alloc : memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>>
      %1 = tpu.sem_alloc : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>
      %2 = tpu.sem_alloc : memref<2x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>
      %3 = tpu.sem_alloc : memref<2x3x!tpu.semaphore>
      return
    }
    func.func @sem_barrier() {
      %0 = tpu.sem_barrier : memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>>
      %1 = tpu.sem_barrier : memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem, sc_vector_subcore>>
      return
    }
    func.func @sem_read(%arg0: memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>>, %arg1: memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) {
      %0 = tpu.sem_read %arg0 : memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>> -> i32
      %1 = tpu.sem_read %arg1 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>> -> i32
      return
    }
    func.func @sem_wait(%arg0: memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>>, %arg1: i32) {
      tpu.sem_wait %arg0, %arg1 : memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>>
      return
    }
    func.func @sem_wait_on_sc_vector_subcore(%arg0: memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem, sc_vector_subcore>>, %arg1: i32) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
      tpu.sem_wait %arg0, %arg1 : memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem, sc_vector_subcore>>
      return
    }
    func.func @sem_signal(%arg0: memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>>, %arg1: i32, %arg2: i32, %arg3: i32) {
      tpu.sem_signal %arg0, %arg1 : memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>>
      tpu.sem_signal %arg0, %arg1 device_id %arg2 : memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>>
      tpu.sem_signal %arg0, %arg1 core_id %arg3 : memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>>
      tpu.sem_signal %arg0, %arg1 device_id %arg2 core_id %arg3 : memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>>
      return
    }
    func.func @sem_signal_on_sc_scalar_subcore(%arg0: memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem, sc_vector_subcore>>, %arg1: i32, %arg2: i32, %arg3: i32, %arg4: i32) attributes {tpu.core_type = #tpu.core_type<sc_scalar_subcore>} {
      tpu.sem_signal %arg0, %arg1 device_id %arg2 core_id %arg3 subcore_id %arg4 : memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem, sc_vector_subcore>>
      return
    }
    func.func @sem_signal_on_sc_vector_subcore(%arg0: memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>>, %arg1: i32, %arg2: i32, %arg3: i32, %arg4: memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem, tc>>) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
      tpu.sem_signal %arg0, %arg1 core_id %arg2 subcore_id %arg3 : memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>>
      tpu.sem_signal %arg4, %arg1 core_id %arg2 : memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem, tc>>
      return
    }
    func.func @barrier(%arg0: index) {
      tpu.barrier barrier_id(%arg0)
      return
    }
    func.func @barrier_on_sc_vector_subcore(%arg0: index) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
      tpu.barrier barrier_id(%arg0) {note}
      return
    }
    func.func @fetch_and_add_sync_on_sc_vector_subcore(%arg0: memref<4xi32, #tpu.memory_space<smem>>, %arg1: i32, %arg2: i32, %arg3: i32) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
      %0 = tpu.fetch_and_add_sync %arg0[%arg1], %arg2, %arg3 : memref<4xi32, #tpu.memory_space<smem>>, i32 -> i32
      return
    }
    func.func @fetch_and_add_sync_on_sc_scalar_subcore(%arg0: memref<4xi32, #tpu.memory_space<smem, sc_vector_subcore>>, %arg1: i32, %arg2: i32, %arg3: i32) attributes {tpu.core_type = #tpu.core_type<sc_scalar_subcore>} {
      %0 = tpu.fetch_and_add_sync %arg0[%arg1], %arg2, %arg3 : memref<4xi32, #tpu.memory_space<smem, sc_vector_subcore>>, i32 -> i32
      return
    }
  }
  module {
    func.func @reshape(%arg0: vector<8x128xf32>, %arg1: vector<2x8x128xf32>) -> (vector<1024xf32>, vector<8x128xf32>, vector<16x128xf32>) {
      %0 = tpu.reshape %arg0 : vector<8x128xf32> -> vector<1024xf32>
      %1 = tpu.reshape %arg0 : vector<8x128xf32> -> vector<8x128xf32>
      %2 = tpu.reshape %arg1 : vector<2x8x128xf32> -> vector<16x128xf32>
      return %0, %1, %2 : vector<1024xf32>, vector<8x128xf32>, vector<16x128xf32>
    }
    func.func @transpose(%arg0: vector<8x128xf32>, %arg1: vector<2x8x128xf32>, %arg2: vector<f32>) -> (vector<128x8xf32>, vector<8x2x128xf32>, vector<8x128xf32>, vector<f32>) {
      %0 = tpu.transpose %arg0, [1, 0] : vector<8x128xf32> -> vector<128x8xf32>
      %1 = tpu.transpose %arg1, [1, 0, 2] : vector<2x8x128xf32> -> vector<8x2x128xf32>
      %2 = tpu.transpose %arg0, [0, 1] : vector<8x128xf32> -> vector<8x128xf32>
      %3 = tpu.transpose %arg2, [] : vector<f32> -> vector<f32>
      return %0, %1, %2, %3 : vector<128x8xf32>, vector<8x2x128xf32>, vector<8x128xf32>, vector<f32>
    }
    func.func @concatenate(%arg0: vector<8x128xf32>, %arg1: vector<8x128xf32>, %arg2: vector<1x128xf32>, %arg3: vector<8xi1>) -> (vector<16x128xf32>, vector<8x384xf32>, vector<9x128xf32>, vector<16xi1>) {
      %0 = tpu.concatenate %arg0, %arg1 in 0 : vector<8x128xf32>, vector<8x128xf32> -> vector<16x128xf32>
      %1 = tpu.concatenate %arg0, %arg1, %arg0 in 1 : vector<8x128xf32>, vector<8x128xf32>, vector<8x128xf32> -> vector<8x384xf32>
      %2 = tpu.concatenate %arg0, %arg2 in 0 : vector<8x128xf32>, vector<1x128xf32> -> vector<9x128xf32>
      %3 = tpu.concatenate %arg3, %arg3 in 0 : vector<8xi1>, vector<8xi1> -> vector<16xi1>
      return %0, %1, %2, %3 : vector<16x128xf32>, vector<8x384xf32>, vector<9x128xf32>, vector<16xi1>
    }
    func.func @gather(%arg0: vector<8x128xf32>) -> (vector<8x128xf32>, vector<8x2xf32>, vector<8x128xf32>) {
      %0 = tpu.gather %arg0[[7, 6, 5, 4, 3, 2, 1, 0]] in 0 : vector<8x128xf32> -> vector<8x128xf32>
      %1 = tpu.gather %arg0[[0, 0]] in 1 : vector<8x128xf32> -> vector<8x2xf32>
      %2 = tpu.gather %arg0[[]] in 0 : vector<8x128xf32> -> vector<8x128xf32>
      return %0, %1, %2 : vector<8x128xf32>, vector<8x2xf32>, vector<8x128xf32>
    }
    func.func @dynamic_gather(%arg0: vector<8x128xf32>, %arg1: vector<8x128xi32>, %arg2: vector<16x128xf32>, %arg3: vector<8x128xbf16>, %arg4: vector<8x128xi16>) -> (vector<8x128xf32>, vector<8x128xf32>, vector<8x128xbf16>, vector<8x128xf32>) {
      %0 = tpu.dynamic_gather %arg0[%arg1] in [1] : vector<8x128xf32>, vector<8x128xi32> -> vector<8x128xf32>
      %1 = tpu.dynamic_gather %arg2[%arg1] in [0] : vector<16x128xf32>, vector<8x128xi32> -> vector<8x128xf32>
      %2 = tpu.dynamic_gather %arg3[%arg4] in [0, 1] : vector<8x128xbf16>, vector<8x128xi16> -> vector<8x128xbf16>
      %3 = tpu.dynamic_gather %arg0[%arg1] in [] : vector<8x128xf32>, vector<8x128xi32> -> vector<8x128xf32>
      return %0, %1, %2, %3 : vector<8x128xf32>, vector<8x128xf32>, vector<8x128xbf16>, vector<8x128xf32>
    }
    func.func @dynamic_rotate(%arg0: vector<8x128xf32>, %arg1: i32, %arg2: vector<8x128xbf16>) -> (vector<8x128xf32>, vector<8x128xf32>, vector<8x128xbf16>) {
      %0 = tpu.dynamic_rotate %arg0 by %arg1 dim 1 : vector<8x128xf32>, i32 -> vector<8x128xf32>
      %1 = tpu.dynamic_rotate %arg0 by %arg1 dim 1 <stride = 2, stride_dimension = 0> : vector<8x128xf32>, i32 -> vector<8x128xf32>
      %2 = tpu.dynamic_rotate %arg2 by %arg1 dim 0 <stride = 0, stride_dimension = 1> : vector<8x128xbf16>, i32 -> vector<8x128xbf16>
      return %0, %1, %2 : vector<8x128xf32>, vector<8x128xf32>, vector<8x128xbf16>
    }
    func.func @sublane_shuffle(%arg0: vector<8x128xf32>, %arg1: vector<8x128xf32>, %arg2: vector<8x128x2xbf16>) -> (vector<8x128xf32>, vector<8x128x2xbf16>) {
      %0 = tpu.sublane_shuffle %arg0, %arg1, [0, 8, 1, 9, 2, 10, 3, 15] : vector<8x128xf32>, vector<8x128xf32> -> vector<8x128xf32>
      %1 = tpu.sublane_shuffle %arg2, %arg2, [0, 0, 0, 0, 0, 0, 0, 0] : vector<8x128x2xbf16>, vector<8x128x2xbf16> -> vector<8x128x2xbf16>
      return %0, %1 : vector<8x128xf32>, vector<8x128x2xbf16>
    }
    func.func @broadcast_in_sublanes(%arg0: vector<8x128xf32>, %arg1: vector<8x128xi32>) -> (vector<8x128xf32>, vector<8x128xi32>) {
      %0 = tpu.broadcast_in_sublanes %arg0, 0 : vector<8x128xf32> -> vector<8x128xf32>
      %1 = tpu.broadcast_in_sublanes %arg1, 120 : vector<8x128xi32> -> vector<8x128xi32>
      return %0, %1 : vector<8x128xf32>, vector<8x128xi32>
    }
    func.func @roll_vectors(%arg0: vector<8x128xf32>, %arg1: vector<8x128xf32>, %arg2: vector<f32>) -> (vector<16x128xf32>, vector<f32>) {
      %0 = tpu.roll_vectors %arg0, %arg1 : vector<8x128xf32>, vector<8x128xf32> -> vector<16x128xf32>
      %1 = tpu.roll_vectors %arg2 : vector<f32> -> vector<f32>
      return %0, %1 : vector<16x128xf32>, vector<f32>
    }
    func.func @unroll_vectors(%arg0: vector<16x128xf32>, %arg1: vector<8x128xf32>) -> (vector<8x128xf32>, vector<8x128xf32>, vector<8x128xf32>) {
      %0:2 = tpu.unroll_vectors %arg0 : vector<16x128xf32> -> vector<8x128xf32>, vector<8x128xf32>
      %1 = tpu.unroll_vectors %arg1 : vector<8x128xf32> -> vector<8x128xf32>
      return %0#0, %0#1, %1 : vector<8x128xf32>, vector<8x128xf32>, vector<8x128xf32>
    }
    func.func @assume_layout(%arg0: vector<8x128xf32>, %arg1: memref<16x128xf32, #tpu.memory_space<vmem>>, %arg2: i32) -> (vector<8x128xf32>, memref<16x128xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>>, i32) {
      %0 = tpu.assume_layout %arg0 : vector<8x128xf32> -> vector<8x128xf32>
      %1 = tpu.assume_layout %arg1 : memref<16x128xf32, #tpu.memory_space<vmem>> -> memref<16x128xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>>
      %2 = tpu.assume_layout %arg2 : i32 -> i32
      return %0, %1, %2 : vector<8x128xf32>, memref<16x128xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>>, i32
    }
    func.func @transpose_scalable(%arg0: vector<[8]x4xf32>) {
      %0 = tpu.transpose %arg0, [1, 0] : vector<[8]x4xf32> -> vector<4x[8]xf32>
      return
    }
  }
  module {
    func.func private @semaphores(!tpu.semaphore, !tpu.dma_semaphore, memref<!tpu.semaphore>, memref<2x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>, memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem, sc_vector_subcore>>, memref<?x4x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>, memref<4x!tpu.semaphore, #tpu.tiled<,[1]>, #tpu.memory_space<semaphore_mem>>, tensor<2x!tpu.semaphore>)
    func.func private @float8_exmy(!tpu.float8_exmy<f4E2M1FN>, !tpu.float8_exmy<f6E2M3FN>, !tpu.float8_exmy<f6E3M2FN>, !tpu.float8_exmy<f8E3M4>, !tpu.float8_exmy<f8E4M3>, !tpu.float8_exmy<f8E4M3FN>, !tpu.float8_exmy<f8E4M3FNUZ>, !tpu.float8_exmy<f8E4M3B11FNUZ>, !tpu.float8_exmy<f8E5M2>, !tpu.float8_exmy<f8E5M2FNUZ>, !tpu.float8_exmy<f8E8M0FNU>, !tpu.float8_exmy<bf16>, !tpu.float8_exmy<f32>, vector<8x128x!tpu.float8_exmy<f6E3M2FN>>, memref<8x128x!tpu.float8_exmy<f6E2M3FN>, #tpu.memory_space<vmem>>, !tpu.float8_exmy<!tpu.float8_exmy<f8E3M4>>)
    func.func private @memory_spaces(memref<8x128xf32, #tpu.memory_space<any>>, memref<8x128xf32, #tpu.memory_space<vmem>>, memref<8x128xf32, #tpu.memory_space<smem>>, memref<8x128xf32, #tpu.memory_space<hbm>>, memref<8x128xf32, #tpu.memory_space<cmem>>, memref<8x128xf32, #tpu.memory_space<semaphore_mem>>, memref<8x128xf32, #tpu.memory_space<vmem_shared>>, memref<8x128xf32, #tpu.memory_space<host>>, memref<8xi32, #tpu.memory_space<vmem, tc>>, memref<8xi32, #tpu.memory_space<vmem, sc_vector_subcore>>, memref<*xf32, #tpu.memory_space<hbm>>)
    func.func private @tiled_memrefs(memref<16x128xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>>, memref<1x16x128xf32, #tpu.tiled<(8,128),[2,1,1]>, #tpu.memory_space<vmem>>, memref<32x128xbf16, #tpu.tiled<(16,128)(2,1),[1,1]>, #tpu.memory_space<vmem>>, memref<?x128xf32, #tpu.tiled<(8,128),[?,1]>, #tpu.memory_space<hbm>>, memref<2048xbf16, #tpu.tiled<(1024)(128)(2,1),[1]>, #tpu.memory_space<vmem>>, memref<8x128xf32, #tpu.tiled<(8,128),[1,1]>>, memref<f32, #tpu.tiled<,[]>, #tpu.memory_space<smem>>)
    func.func @constants() {
      %cst = arith.constant 1.500000e+00 : !tpu.float8_exmy<f6E3M2FN>
      %cst_0 = arith.constant dense<[1.000000e+00, -2.000000e+00]> : vector<2x!tpu.float8_exmy<f6E2M3FN>>
      return
    }
  }
  module {
    func.func @memref_slice(%arg0: memref<16x128xf32, #tpu.memory_space<vmem>>, %arg1: i32, %arg2: i32, %arg3: i32, %arg4: i32, %arg5: memref<16x128xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>>, %arg6: memref<2x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>, %arg7: memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>>, %arg8: memref<?x128xf32, #tpu.memory_space<vmem>>) {
      %0 = tpu.memref_slice %arg0[%arg1, %arg2] : memref<16x128xf32, #tpu.memory_space<vmem>> -> memref<8x128xf32, #tpu.memory_space<vmem>>
      %1 = tpu.memref_slice %arg0[%arg1, %arg2] <%arg3> : memref<16x128xf32, #tpu.memory_space<vmem>> -> memref<?x128xf32, #tpu.memory_space<vmem>>
      %2 = tpu.memref_slice %arg0[%arg1, %arg2] <%arg3, %arg4> : memref<16x128xf32, #tpu.memory_space<vmem>> -> memref<?x?xf32, #tpu.memory_space<vmem>>
      %3 = tpu.memref_slice %arg5[%arg1, %arg2] : memref<16x128xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>> -> memref<8x128xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>>
      %4 = tpu.memref_slice %arg6[%arg1] : memref<2x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>> -> memref<1x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>
      %5 = tpu.memref_slice %arg7[] : memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>> -> memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>>
      %6 = tpu.memref_slice %arg8[%arg1, %arg2] : memref<?x128xf32, #tpu.memory_space<vmem>> -> memref<8x128xf32, #tpu.memory_space<vmem>>
      return
    }
    func.func @shared_memref_slice_on_sc_vector_subcore(%arg0: memref<8x128xi32, #tpu.memory_space<vmem_shared>>, %arg1: memref<8x128xi32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem_shared>>) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
      %0 = tpu.shared_memref_slice %arg0 : memref<8x128xi32, #tpu.memory_space<vmem_shared>> -> memref<8x8xi32, #tpu.memory_space<vmem>>
      %1 = tpu.shared_memref_slice %arg1 : memref<8x128xi32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem_shared>> -> memref<8x8xi32, #tpu.tiled<(8,8),[1,1]>, #tpu.memory_space<vmem>>
      return
    }
    func.func @memref_squeeze(%arg0: memref<1x16x128xf32, #tpu.memory_space<vmem>>, %arg1: memref<1x16x128xf32, #tpu.tiled<(8,128),[2,1,1]>, #tpu.memory_space<vmem>>, %arg2: memref<16x128xf32, #tpu.memory_space<vmem>>) {
      %0 = tpu.memref_squeeze %arg0 : memref<1x16x128xf32, #tpu.memory_space<vmem>> -> memref<16x128xf32, #tpu.memory_space<vmem>>
      %1 = tpu.memref_squeeze %arg1 : memref<1x16x128xf32, #tpu.tiled<(8,128),[2,1,1]>, #tpu.memory_space<vmem>> -> memref<16x128xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>>
      %2 = tpu.memref_squeeze %arg2 : memref<16x128xf32, #tpu.memory_space<vmem>> -> memref<16x128xf32, #tpu.memory_space<vmem>>
      return
    }
    func.func @memref_reshape(%arg0: memref<16x128xf32, #tpu.memory_space<vmem>>, %arg1: memref<16x128xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>>) {
      %0 = tpu.memref_reshape %arg0 : memref<16x128xf32, #tpu.memory_space<vmem>> -> memref<2x8x128xf32, #tpu.memory_space<vmem>>
      %1 = tpu.memref_reshape %arg1 : memref<16x128xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>> -> memref<2x8x128xf32, #tpu.tiled<(8,128),[1,1,1]>, #tpu.memory_space<vmem>>
      %2 = tpu.memref_reshape %arg0 : memref<16x128xf32, #tpu.memory_space<vmem>> -> memref<2048xf32, #tpu.memory_space<vmem>>
      return
    }
    func.func @memref_pad(%arg0: memref<5x100xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>>, %arg1: memref<5x100xf32, #tpu.memory_space<vmem>>, %arg2: memref<16x128xf32, #tpu.memory_space<vmem>>) {
      %0 = tpu.memref_pad %arg0 : memref<5x100xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>> -> memref<8x128xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>>
      %1 = tpu.memref_pad %arg1 : memref<5x100xf32, #tpu.memory_space<vmem>> -> memref<8x128xf32, #tpu.memory_space<vmem>>
      %2 = tpu.memref_pad %arg2 : memref<16x128xf32, #tpu.memory_space<vmem>> -> memref<16x128xf32, #tpu.memory_space<vmem>>
      return
    }
    func.func @memref_bitcast(%arg0: memref<16x128xf32, #tpu.memory_space<vmem>>, %arg1: memref<16x128xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>>) {
      %0 = tpu.memref_bitcast %arg0 : memref<16x128xf32, #tpu.memory_space<vmem>> -> memref<16x128xi32, #tpu.memory_space<vmem>>
      %1 = tpu.memref_bitcast %arg0 : memref<16x128xf32, #tpu.memory_space<vmem>> -> memref<32x128xbf16, #tpu.memory_space<vmem>>
      %2 = tpu.memref_bitcast %arg1 : memref<16x128xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>> -> memref<32x128xbf16, #tpu.tiled<(16,128)(2,1),[1,1]>, #tpu.memory_space<vmem>>
      return
    }
    func.func @reinterpret_cast(%arg0: memref<16x128xf32, #tpu.memory_space<vmem>>, %arg1: i32, %arg2: i32, %arg3: memref<16x128xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>>, %arg4: i32, %arg5: i32) {
      %0 = tpu.reinterpret_cast %arg0 : memref<16x128xf32, #tpu.memory_space<vmem>> -> memref<2048xi32, #tpu.memory_space<vmem>>
      %1 = tpu.reinterpret_cast %arg0 %arg1 : memref<16x128xf32, #tpu.memory_space<vmem>> -> memref<8x128xf32, #tpu.memory_space<vmem>>
      %2 = tpu.reinterpret_cast %arg0<%arg2> : memref<16x128xf32, #tpu.memory_space<vmem>> -> memref<?x128xf32, #tpu.memory_space<vmem>>
      %3 = tpu.reinterpret_cast %arg3 [%arg4] : memref<16x128xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>> -> memref<8x128xf32, #tpu.tiled<(8,128),[?,1]>, #tpu.memory_space<vmem>>
      %4 = tpu.reinterpret_cast %arg3 %arg1<%arg2> [%arg4, %arg5] : memref<16x128xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>> -> memref<?x128xf32, #tpu.tiled<(8,128),[?,?]>, #tpu.memory_space<vmem>>
      return
    }
    func.func @erase_memref_layout(%arg0: memref<16x128xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>>, %arg1: memref<16x128xf32, #tpu.memory_space<vmem>>) {
      %0 = tpu.erase_memref_layout %arg0 : memref<16x128xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>> -> memref<16x128xf32, #tpu.memory_space<vmem>>
      %1 = tpu.erase_memref_layout %arg1 : memref<16x128xf32, #tpu.memory_space<vmem>> -> memref<16x128xf32, #tpu.memory_space<vmem>>
      return
    }
    func.func @annotate(%arg0: memref<16x128xf32, #tpu.memory_space<vmem>>) {
      %0 = tpu.annotate %arg0 : memref<16x128xf32, #tpu.memory_space<vmem>>
      %1 = tpu.annotate %arg0 <no_store = true> : memref<16x128xf32, #tpu.memory_space<vmem>>
      %2 = tpu.annotate %arg0 <no_bank_conflict = true> : memref<16x128xf32, #tpu.memory_space<vmem>>
      %3 = tpu.annotate %arg0 <no_hazard = true> : memref<16x128xf32, #tpu.memory_space<vmem>>
      %4 = tpu.annotate %arg0 <no_hazard_no_deps = true> : memref<16x128xf32, #tpu.memory_space<vmem>>
      %5 = tpu.annotate %arg0 : memref<16x128xf32, #tpu.memory_space<vmem>>
      return
    }
    func.func @annotate_on_sc_vector_subcore(%arg0: memref<16x128xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>>) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
      %0 = tpu.annotate %arg0 <no_bank_conflict = true, no_hazard = true> : memref<16x128xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>>
      return
    }
    func.func @tile_size(%arg0: memref<16x128xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>>, %arg1: memref<16x128xf32, #tpu.memory_space<vmem>>) {
      %0 = tpu.tile_size %arg0, 0 : memref<16x128xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>>
      %1 = tpu.tile_size %arg1, 1 : memref<16x128xf32, #tpu.memory_space<vmem>>
      return
    }
    func.func @memref_memory_space_is(%arg0: memref<16x128xf32, #tpu.memory_space<any>>, %arg1: memref<16x128xf32>) {
      %0 = tpu.memref_memory_space_is %arg0, <vmem> : memref<16x128xf32, #tpu.memory_space<any>>
      %1 = tpu.memref_memory_space_is %arg0, <smem> : memref<16x128xf32, #tpu.memory_space<any>>
      %2 = tpu.memref_memory_space_is %arg0, <hbm> : memref<16x128xf32, #tpu.memory_space<any>>
      %3 = tpu.memref_memory_space_is %arg0, <cmem> : memref<16x128xf32, #tpu.memory_space<any>>
      %4 = tpu.memref_memory_space_is %arg0, <semaphore_mem> : memref<16x128xf32, #tpu.memory_space<any>>
      %5 = tpu.memref_memory_space_is %arg0, <vmem_shared> : memref<16x128xf32, #tpu.memory_space<any>>
      %6 = tpu.memref_memory_space_is %arg0, <host> : memref<16x128xf32, #tpu.memory_space<any>>
      %7 = tpu.memref_memory_space_is %arg0, <vmem, tc> : memref<16x128xf32, #tpu.memory_space<any>>
      %8 = tpu.memref_memory_space_is %arg0, <smem, sc_scalar_subcore> : memref<16x128xf32, #tpu.memory_space<any>>
      %9 = tpu.memref_memory_space_is %arg1, <vmem> : memref<16x128xf32>
      return
    }
  }
  module {
    tt.func @scalars(%arg0: !tt.ptr<i32>) {
      %0 = tt.atomic_load acquire, gpu, %arg0 : (!tt.ptr<i32>) -> i32
      tt.atomic_store release, sys, %arg0, %0 : !tt.ptr<i32>
      %1 = tt.atomic_poll relaxed, cta, %arg0, %0 : !tt.ptr<i32>, i32 -> i1
      %2 = tt.atomic_rmw exch, acq_rel, gpu, %arg0, %0 : (!tt.ptr<i32>, i32) -> i32
      %3 = tt.atomic_cas acq_rel, gpu, %arg0, %0, %2 : (!tt.ptr<i32>, i32, i32) -> i32
      tt.return
    }
    tt.func @tensors(%arg0: tensor<4x!tt.ptr<i16>>, %arg1: tensor<4xi1>, %arg2: i64) {
      %0 = tt.atomic_load relaxed, gpu, %arg0, %arg1 : (tensor<4x!tt.ptr<i16>>, tensor<4xi1>) -> tensor<4xi16>
      tt.atomic_store relaxed, cta, %arg0, %0, %arg1 : tensor<4x!tt.ptr<i16>>
      %1 = tt.atomic_poll acquire, sys, %arg0, %0 timeout %arg2 : tensor<4x!tt.ptr<i16>>, tensor<4xi16> -> tensor<4xi1>
      %2 = tt.atomic_rmw umax, release, gpu, %arg0, %0, %arg1 : (tensor<4x!tt.ptr<i16>>, tensor<4xi16>, tensor<4xi1>) -> tensor<4xi16>
      tt.return
    }
  }
  module {
    tt.func public @window(%arg0: !tt.ptr<f32>, %arg1: i64, %arg2: i32) {
      %0 = tt.make_tensor_ptr %arg0, [%arg1, %arg1], [%arg1, %arg1], [%arg2, %arg2] {order = array<i32: 1, 0>} : <tensor<4x8xf32>>
      %1 = tt.load %0 : !tt.ptr<tensor<4x8xf32>>
      %2 = tt.load %0 {boundaryCheck = array<i32: 0, 1>, isVolatile = true, padding = 2 : i32} : !tt.ptr<tensor<4x8xf32>>
      %3 = tt.advance %0, [%arg2, %arg2] : <tensor<4x8xf32>>
      tt.store %3, %2 {boundaryCheck = array<i32: 1>} : !tt.ptr<tensor<4x8xf32>>
      tt.return
    }
  }
  module {
    tt.func @blocks(%arg0: !tt.ptr<i8>, %arg1: i32, %arg2: i64, %arg3: tensor<8xi32>) {
      %0 = tt.make_tensor_descriptor %arg0, [%arg1, %arg1], [%arg2, %arg2] : <i8>, <1x32xui8>
      %1 = tt.make_tensor_descriptor %arg0, [%arg1], [%arg2] {padding = 2 : i32} : <i8>, <32xi8>
      %2 = tt.descriptor_load %0[%arg1, %arg1] : !tt.tensordesc<1x32xui8> -> tensor<32xi8>
      %3 = tt.descriptor_load %1[%arg1] {cachePolicy = #tt.cache_policy<cache_modifier = cg, eviction_policy = evict_normal>} : !tt.tensordesc<32xi8> -> tensor<32xi8>
      tt.descriptor_store %1[%arg1], %2 : !tt.tensordesc<32xi8>, tensor<32xi8>
      tt.descriptor_reduce max, %1[%arg1], %3 : !tt.tensordesc<32xi8>, tensor<32xi8>
      %4 = tt.descriptor_gather %0[%arg3, %arg1] : (!tt.tensordesc<1x32xui8>, tensor<8xi32>, i32) -> tensor<8x32xi8>
      tt.descriptor_scatter %0[%arg3, %arg1], %4 : !tt.tensordesc<1x32xui8>, tensor<8xi32>, i32, tensor<8x32xi8>
      tt.return
    }
  }
  module {
    tt.func @plain(%arg0: tensor<16x32xf32>, %arg1: tensor<32x8xf32>, %arg2: tensor<16x8xf32>, %arg3: tensor<2x4x4xi8>, %arg4: tensor<2x4x4xi32>) {
      %0 = tt.dot %arg0, %arg1, %arg2 : tensor<16x32xf32> * tensor<32x8xf32> -> tensor<16x8xf32>
      %1 = tt.dot %arg0, %arg1, %arg2, inputPrecision = tf32x3 {maxNumImpreciseAcc = 32 : i32} : tensor<16x32xf32> * tensor<32x8xf32> -> tensor<16x8xf32>
      %2 = tt.dot %arg3, %arg3, %arg4 : tensor<2x4x4xi8> * tensor<2x4x4xi8> -> tensor<2x4x4xi32>
      tt.return
    }
    tt.func @scaled(%arg0: tensor<32x32xi8>, %arg1: tensor<32x16xi8>, %arg2: tensor<32x16xf32>, %arg3: tensor<32x2xi8>, %arg4: tensor<16x2xi8>, %arg5: tensor<16x32x!tt.fp4e2m1x2>) {
      %0 = tt.dot_scaled %arg0, %arg1, %arg2 lhs = e4m3 rhs = e5m2 {fastMath = false} : tensor<32x32xi8> * tensor<32x16xi8> -> tensor<32x16xf32>
      %1 = tt.dot_scaled %arg0 scale %arg3, %arg1 scale %arg4, %arg2 lhs = e2m1 rhs = e2m1 {fastMath = true} : tensor<32x32xi8>, tensor<32x2xi8> * tensor<32x16xi8>, tensor<16x2xi8> -> tensor<32x16xf32>
      %2 = tt.dot_scaled %arg5, %arg1 scale %arg4, %arg2 lhs = e2m1 rhs = e4m3 {fastMath = false, lhs_k_pack = false} : tensor<16x32x!tt.fp4e2m1x2> * tensor<32x16xi8>, tensor<16x2xi8> -> tensor<32x16xf32>
      tt.return
    }
  }
  module {
    tt.func @casts(%arg0: i64, %arg1: tensor<4x!tt.ptr<f32>>, %arg2: i8, %arg3: f32) {
      %0 = tt.int_to_ptr %arg0 : i64 -> !tt.ptr<f32>
      %1 = tt.ptr_to_int %arg1 : tensor<4x!tt.ptr<f32>> -> tensor<4xi64>
      %2 = tt.bitcast %0 : !tt.ptr<f32> -> !tt.ptr<i8>
      %3 = tt.bitcast %arg2 : i8 -> !tt.fp4e2m1x2
      %4 = tt.fp_to_fp %arg3 : f32 -> f64
      %5 = tt.fp_to_fp %arg3, rounding = rtne : f32 -> f8E5M2
      tt.return
    }
    tt.func @arithmetic(%arg0: f32, %arg1: tensor<4xf32>, %arg2: i32) {
      %0 = tt.clampf %arg0, %arg0, %arg0, propagateNan = all : f32
      %1 = tt.precise_sqrt %arg1 : tensor<4xf32>
      %2 = tt.precise_divf %arg1, %arg1 : tensor<4xf32>
      %3 = tt.approx_divf %arg0, %arg0 : f32
      %4 = tt.mulhiui %arg2, %arg2 : i32
      %5 = tt.annotate %arg2 {tt.divisibility = dense<16> : tensor<1xi32>} : i32
      tt.return
    }
    tt.func @foreign(%arg0: tensor<4xf32>, %arg1: f32) {
      %0 = tt.extern_elementwise %arg0, %arg1 {libname = "", libpath = "", pure = true, symbol = "__nv_powf"} : (tensor<4xf32>, f32) -> tensor<4xf32>
      %1 = tt.extern_elementwise  {libname = "", libpath = "", pure = false, symbol = "clock"} : () -> i64
      %2:2 = tt.elementwise_inline_asm "nop" {constraints = "=r,=r,r", packed_element = 2 : i32, pure = true} %arg0 : tensor<4xf32> -> tensor<4xi8>, tensor<4xf32>
      %3 = tt.elementwise_inline_asm "mov.u32 $0, %smid;" {constraints = "=r", packed_element = 1 : i32, pure = false} -> i32
      tt.return
    }
    tt.func @scales(%arg0: tensor<4xi8>) {
      %0 = tt.bitcast %arg0 : tensor<4xi8> -> tensor<4xf8E8M0FNU>
      %1 = tt.fp_to_fp %0 : tensor<4xf8E8M0FNU> -> tensor<4xf32>
      tt.return
    }
  }
  module {
    tt.func private @declared(i32 {tt.divisibility = 2 : i32}) -> f32
    tt.func private @swap(%arg0: f32, %arg1: i32) -> (i32 {tt.divisibility = 8 : i32}, f32) attributes {noinline = true} {
      tt.return %arg1, %arg0 : i32, f32
    }
    tt.func public @kernel(%arg0: i32 {tt.divisibility = 16 : i32}) {
      %0 = tt.call @declared(%arg0) {arg_attrs = [{tt.divisibility = 16 : i32}]} : (i32) -> f32
      %1:2 = tt.call @swap(%0, %arg0) : (f32, i32) -> (i32, f32)
      tt.return
    }
  }
  module attributes {"ttg.num-warps" = 4 : i32} {
    tt.func @rearranging(%arg0: tensor<16x16xf32, #blocked>) {
      %0 = "tt.reduce"(%arg0) <{axis = 1 : i32}> ({
      ^bb0(%arg1: f32, %arg2: f32):
        tt.reduce.return %arg1 : f32
      }) : (tensor<16x16xf32, #blocked>) -> tensor<16xf32, #ttg.slice<{dim = 1, parent = #blocked}>>
      %1 = tt.expand_dims %0 {axis = 1 : i32} : tensor<16xf32, #ttg.slice<{dim = 1, parent = #blocked}>> -> tensor<16x1xf32, #blocked>
      %2 = tt.broadcast %1 : tensor<16x1xf32, #blocked> -> tensor<16x16xf32, #blocked>
      %3 = tt.trans %arg0 {order = array<i32: 1, 0>} : tensor<16x16xf32, #blocked> -> tensor<16x16xf32, #blocked1>
      %4 = tt.trans %arg0 {order = array<i32: 1, 0>} : tensor<16x16xf32, #blocked> -> tensor<16x16xf32, #linear>
      %5 = tt.reshape %arg0 : tensor<16x16xf32, #blocked> -> tensor<256xf32, #blocked2>
      %6 = tt.reshape %3 allow_reorder : tensor<16x16xf32, #blocked1> -> tensor<256xf32, #blocked2>
      %7 = tt.join %5, %6 : tensor<256xf32, #blocked2> -> tensor<256x2xf32, #blocked3>
      %8 = tt.join %5, %6 : tensor<256xf32, #blocked2> -> tensor<256x2xf32, #blocked4>
      %outLHS, %outRHS = tt.split %8 : tensor<256x2xf32, #blocked4> -> tensor<256xf32, #blocked2>
      %9 = tt.cat %outLHS, %outRHS : tensor<256xf32, #blocked2> -> tensor<512xf32, #blocked5>
      tt.return
    }
    tt.func @product(%arg0: tensor<32x32xf16, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 2}>>, %arg1: tensor<32x32xf16, #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 2}>>, %arg2: tensor<32x32xf32, #mma>) {
      %0 = tt.dot %arg0, %arg1, %arg2 : tensor<32x32xf16, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 2}>> * tensor<32x32xf16, #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 2}>> -> tensor<32x32xf32, #mma>
      tt.return
    }
  }
  module {
    tt.func @accesses(%arg0: !tt.ptr<f32>, %arg1: i32, %arg2: tensor<4x!tt.ptr<f16>>, %arg3: tensor<4xi1>) {
      %0 = tt.addptr %arg0, %arg1 : !tt.ptr<f32>, i32
      %1 = tt.load %0 : !tt.ptr<f32>
      %2 = tt.load %arg2, %arg3 {isVolatile = true} : tensor<4x!tt.ptr<f16>>
      %3 = tt.load %arg2, %arg3, %2 {cachePolicy = #tt.cache_policy<cache_modifier = ca, eviction_policy = evict_last>} : tensor<4x!tt.ptr<f16>>
      tt.store %arg0, %1 {ignore_cta} : !tt.ptr<f32>
      tt.store %arg2, %3, %arg3 {cachePolicy = #tt.cache_policy<cache_modifier = wt, eviction_policy = evict_first>} : tensor<4x!tt.ptr<f16>>
      tt.return
    }
  }
  module {
    tt.func @kernel(%arg0: tensor<4xi1>) {
      %0 = tt.get_program_id x : i32
      %1 = tt.get_num_programs z : i32
      tt.grid_dependency_wait
      tt.grid_dependency_launch_dependents
      tt.print "here" {hex = false, isSigned = array<i32>}
      tt.print "values: " {hex = true, isSigned = array<i32: 1, 0>} : %0, %arg0 : i32, tensor<4xi1>
      tt.assert %arg0, "out of bounds" : tensor<4xi1>
      tt.return
    }
  }
  module {
    tt.func @to_scalar(%arg0: tensor<4xf32>) {
      %0 = "tt.reduce"(%arg0) <{axis = 0 : i32}> ({
      ^bb0(%arg1: f32, %arg2: f32):
        tt.reduce.return %arg1 : f32
      }) : (tensor<4xf32>) -> f32
      tt.return
    }
    tt.func @pairs(%arg0: tensor<4x8xf32>, %arg1: tensor<4x8xi32>) {
      %0:2 = "tt.reduce"(%arg0, %arg1) <{axis = 0 : i32}> ({
      ^bb0(%arg2: f32, %arg3: i32, %arg4: f32, %arg5: i32):
        tt.reduce.return %arg2, %arg5 : f32, i32
      }) : (tensor<4x8xf32>, tensor<4x8xi32>) -> (tensor<8xf32>, tensor<8xi32>)
      tt.return
    }
    tt.func @scan(%arg0: tensor<4xf32>) {
      %0 = "tt.scan"(%arg0) <{axis = 0 : i32, reverse = true}> ({
      ^bb0(%arg1: f32, %arg2: f32):
        tt.scan.return %arg2 : f32
      }) : (tensor<4xf32>) -> tensor<4xf32>
      tt.return
    }
    tt.func @map(%arg0: tensor<4xf32>) {
      %0 = "tt.map_elementwise"(%arg0) <{pack = 2 : i32}> ({
      ^bb0(%arg1: f32, %arg2: f32):
        tt.map_elementwise.return %arg2, %arg1 : f32, f32
      }) : (tensor<4xf32>) -> tensor<4xf32>
      tt.return
    }
    tt.func @histogram(%arg0: tensor<4xi32>, %arg1: tensor<4xi1>) {
      %0 = tt.histogram %arg0 : tensor<4xi32> -> tensor<16xi32>
      %1 = tt.histogram %arg0, %arg1 : tensor<4xi32> -> tensor<2xi32>
      tt.return
    }
  }
  module {
    tt.func @shapes(%arg0: f32, %arg1: tensor<4x2xf16>) {
      %0 = tt.make_range {end = 2 : i32, start = -2 : i32} : tensor<4xi32>
      %1 = tt.splat %arg0 : f32 -> tensor<1x1xf32>
      %2 = tt.unsplat %1 : tensor<1x1xf32>
      %3 = tt.expand_dims %0 {axis = 1 : i32} : tensor<4xi32> -> tensor<4x1xi32>
      %4 = tt.broadcast %3 : tensor<4x1xi32> -> tensor<4x8xi32>
      %5 = tt.reshape %4 : tensor<4x8xi32> -> tensor<32xi32>
      %6 = tt.reshape %4 efficient_layout : tensor<4x8xi32> -> tensor<2x16xi32>
      %7 = tt.join %4, %4 : tensor<4x8xi32> -> tensor<4x8x2xi32>
      %8 = tt.trans %7 {order = array<i32: 1, 2, 0>} : tensor<4x8x2xi32> -> tensor<8x2x4xi32>
      %outLHS, %outRHS = tt.split %7 : tensor<4x8x2xi32> -> tensor<4x8xi32>
      %9 = tt.gather %arg1[%4] {axis = 1 : i32} : (tensor<4x2xf16>, tensor<4x8xi32>) -> tensor<4x8xf16>
      %10 = tt.splat %arg0 : f32 -> tensor<?x3xf32>
      tt.return
    }
  }
  module {
    tt.func @kernel(%arg0: tensor<4xf32>) {
      %0 = tt.cat %arg0, %arg0 : tensor<4xf32> -> tensor<8xf32>
      %1 = tt.reshape %0 allow_reorder : tensor<8xf32> -> tensor<2x4xf32>
      %2 = tt.reshape %0 allow_reorder efficient_layout : tensor<8xf32> -> tensor<4x2xf32>
      ttg.barrier all
      ttg.barrier none
      ttg.barrier local|global_write
      "ttg.barrier"() <{addrSpace = 1 : i32}> {my.note} : () -> ()
      tt.return
    }
  }
  module {
    tt.func private @pointers(!tt.ptr<f32>, !tt.ptr<ui8>, !tt.ptr<i8, "constant">, !tt.ptr<i8, "descriptor">, tensor<4x!tt.ptr<i1>>)
    tt.func private @descriptors(!tt.tensordesc<f32>, !tt.tensordesc<3x5xsi8>, !tt.tensordesc<4x!tt.ptr<f32>>, !tt.tensordesc<8x8xf16, "layout">)
    tt.func private @packed(!tt.fp4e2m1x2, !tt.ptr<!tt.fp4e2m1x2>, tensor<8x!tt.fp4e2m1x2>)
  }
  module {
    func.func @values() -> (i32, f32, vector<8x128xbf16>, vector<[4]xi1>, tensor<?xf32>, memref<4xi8>, index) {
      %0 = ub.poison : i32
      %1 = ub.poison : f32
      %2 = ub.poison : vector<8x128xbf16>
      %3 = ub.poison {user.tag = #ub.poison} : vector<[4]xi1>
      %4 = ub.poison : tensor<?xf32>
      %5 = ub.poison : memref<4xi8>
      %6 = ub.poison : index
      return %0, %1, %2, %3, %4, %5, %6 : i32, f32, vector<8x128xbf16>, vector<[4]xi1>, tensor<?xf32>, memref<4xi8>, index
    }
  }
  module {
    func.func @never(%arg0: i1) -> i32 {
      cf.cond_br %arg0, ^bb1, ^bb2
    ^bb1:  // pred: ^bb0
      ub.unreachable
    ^bb2:  // pred: ^bb0
      ub.unreachable {user.tag}
    }
  }
  module {
    func.func @f(%arg0: index, %arg1: f32, %arg2: vector<4xf32>, %arg3: vector<4x8xf32>, %arg4: vector<f32>) {
      %0 = vector.extract %arg3[1] : vector<8xf32> from vector<4x8xf32>
      %1 = vector.extract %arg3[%arg0, -1] : f32 from vector<4x8xf32>
      %2 = vector.extract %arg4[] : f32 from vector<f32>
      %3 = vector.insert %arg1, %arg3 [3, %arg0] : f32 into vector<4x8xf32>
      %4 = vector.insert %arg1, %arg4 [] : f32 into vector<f32>
      %5 = vector.from_elements %arg1, %arg1 : vector<1x2xf32>
      %6:4 = vector.to_elements %arg2 : vector<4xf32>
      %7 = vector.step : vector<[4]xindex>
      %8 = vector.step : vector<4xi8>
      %9 = vector.constant_mask [2, 8] : vector<4x[8]xi1>
      %10 = vector.create_mask %arg0, %arg0 : vector<4x8xi1>
      return
    }
  }
  module {
    func.func @f(%arg0: index, %arg1: vector<4xf32>, %arg2: vector<1xf32>, %arg3: vector<4x8xf32>, %arg4: vector<4xi1>, %arg5: vector<1xi1>, %arg6: memref<8xf32>, %arg7: memref<4x8xf32>, %arg8: memref<8xvector<4xf32>>, %arg9: memref<8xf32, strided<[2]>>, %arg10: memref<8x256xf32, #tpu.tiled<(1,128),[2,1]>>) {
      %0 = vector.load %arg7[%arg0, %arg0] : memref<4x8xf32>, vector<4xf32>
      %1 = vector.load %arg8[%arg0] alignment = 16 nontemporal = true : memref<8xvector<4xf32>>, vector<4xf32>
      %2 = vector.load %arg9[%arg0] : memref<8xf32, strided<[2]>>, vector<1xf32>
      %3 = vector.load %arg10[%arg0, %arg0] : memref<8x256xf32, #tpu.tiled<(1,128),[2,1]>>, vector<4xf32>
      vector.store %arg1, %arg6[%arg0] : memref<8xf32>, vector<4xf32>
      vector.store %arg3, %arg7[%arg0, %arg0] alignment = 4 nontemporal = true : memref<4x8xf32>, vector<4x8xf32>
      %4 = vector.maskedload %arg6[%arg0], %arg4, %arg1 : memref<8xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
      %5 = vector.maskedload %arg10[%arg0, %arg0], %arg4, %arg1 alignment = 8 : memref<8x256xf32, #tpu.tiled<(1,128),[2,1]>>, vector<4xi1>, vector<4xf32> into vector<4xf32>
      vector.maskedstore %arg9[%arg0], %arg5, %arg2 : memref<8xf32, strided<[2]>>, vector<1xi1>, vector<1xf32>
      vector.maskedstore %arg6[%arg0], %arg4, %arg1 alignment = 8 : memref<8xf32>, vector<4xi1>, vector<4xf32>
      return
    }
  }
  module {
    func.func @f(%arg0: f32, %arg1: vector<4xf32>, %arg2: vector<4xi32>, %arg3: vector<1xf32>, %arg4: vector<4x8xf32>) {
      %0 = vector.shape_cast %arg4 : vector<4x8xf32> to vector<32xf32>
      %1 = vector.bitcast %arg4 : vector<4x8xf32> to vector<4x16xi16>
      %2 = vector.broadcast %arg0 : f32 to vector<[4]xf32>
      %3 = vector.broadcast %arg3 : vector<1xf32> to vector<4x8xf32>
      %4 = vector.transpose %arg4, [1, 0] : vector<4x8xf32> to vector<8x4xf32>
      %5 = vector.extract_strided_slice %arg4 offsets = [1], sizes = [2], strides = [1] : vector<4x8xf32> to vector<2x8xf32>
      %6 = vector.insert_strided_slice %arg1, %arg4 offsets = [1, 4], strides = [1] : vector<4xf32> into vector<4x8xf32>
      %7 = vector.reduction <xor>, %arg2 : vector<4xi32> into i32
      %8 = vector.reduction <add>, %arg1, %arg0 fastmath<reassoc> : vector<4xf32> into f32
      %9 = vector.multi_reduction <maximumf>, %arg4, %arg1 [1] : vector<4x8xf32> to vector<4xf32>
      %10 = vector.multi_reduction <mul>, %arg4, %arg0 fastmath<nnan> [0, 1] : vector<4x8xf32> to f32
      return
    }
  }
}

