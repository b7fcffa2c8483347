def call(*args, **kwargs):
    return args, kwargs
