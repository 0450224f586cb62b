"""gunicorn with gevent workers, each of which has a job process for long work."""
