# Put HONGBI_TELEGRAM__TOKEN, HONGBI_WEB__KEY and any other settings in .env, beside this file.
services:
  hongbi:
    build: .
    image: hongbi
    pull_policy: build
    env_file:
      - path: .env
        required: false
    ports:
      - 127.0.0.1:8080:8080
    volumes:
      - data:/data
    init: true
    restart: unless-stopped
    stop_grace_period: 60s
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

volumes:
  data:
