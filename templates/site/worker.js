const VERSION = {{ version | tojson }};
const ASSETS = {{ assets | list | tojson }};
