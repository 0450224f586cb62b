"""gunicorn with gevent workers that share their time and memory fairly."""
