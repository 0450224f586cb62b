# Two replicas behind nginx, on http://127.0.0.1:8080
services:
  bgrules:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    deploy:
      replicas: 2
    environment:
      BGRULES_WORKERS: "2"
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    restart: unless-stopped
    stop_grace_period: 30s

  nginx:
    image: nginx:1.28-alpine
    entrypoint: [nginx, -p, /tmp/, -e, stderr, -c, /etc/nginx/nginx.conf]
    user: nginx
    depends_on:
      bgrules:
        condition: service_healthy
    ports: ["127.0.0.1:8080:8080"]
    volumes: ["./nginx.conf:/etc/nginx/nginx.conf:ro"]
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    restart: unless-stopped
