// expected-error @below {{the underlying type must be a float}}
func.func private @f(!tpu.float8_exmy<i8>)
