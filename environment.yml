# Everything that the build needs, from conda-forge: for old or other distributions, and without root.
#   conda env create -f environment.yml && conda activate shisen && ./run
name: shisen
channels:
  - conda-forge
  - nodefaults
dependencies:
  - cxx-compiler
  - cmake >=3.22
  - ninja
  - benchmark >=1.7.1
  - fmt >=9.1
  - gmock >=1.12
  - gtest >=1.12
  - libboost-devel
  - libhwy >=1.0.3
  - nlohmann_json >=3.11.2
  # For `check` of C++, and for `profile`
  - valgrind
  # For Python solutions, and for `pip install .`
  - pip
  - pybind11 >=2.10
  - python >=3.9
  - setuptools
