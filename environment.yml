# From the course folder:
#   conda env create -f environment.yml
#   conda activate beyond-accuracy
#   jupyter lab notebooks/en/00-start-here.ipynb
name: beyond-accuracy
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12  # conda-forge's TensorFlow does not solve with 3.13.
  - anywidget>=0.9.21
  - ipywidgets>=8
  - jupyter
  - jupyterlab>=4.2
  - matplotlib>=3.10
  - numpy>=2.0
  - openpyxl>=3.1.5
  - pandas>=2.2.3
  - pillow>=11.3
  - pooch>=1.8.2
  - pyyaml>=6.0
  - scikit-learn>=1.6.1
  - scipy>=1.15
  - tensorflow>=2.19
  - tqdm>=4.67
  - pip
  - pip:
      - --editable .
