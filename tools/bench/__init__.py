"""The benchmark, and the synthetic inputs that it runs on."""
