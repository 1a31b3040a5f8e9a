shisen_library(harness USES shisen_solver shisen_bruteforce shisen_generators)
shisen_embed(workers harness/worker_sources.hpp shisen::workers)
