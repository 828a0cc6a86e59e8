// expected-error @below {{the mask must be}}
"rocdl.sched.barrier"() <{mask = "valu"}> : () -> ()
