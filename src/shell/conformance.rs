pub fn typed_checks<R>() {}
