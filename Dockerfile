FROM node:26-slim AS build
WORKDIR /app
COPY . .
RUN node scripts/setup.mjs && npm prune --omit=dev --ignore-scripts && rm -rf .next/cache

FROM node:26-slim
WORKDIR /app
COPY --from=build /app/package.json /app/next.config.ts ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/bin bin
COPY --from=build /app/content content
COPY --from=build /app/dist dist
COPY --from=build /app/prisma/migrations prisma/migrations
COPY --from=build --chown=node /app/.next .next
RUN install -d -o node -m 700 /data && ln -s /app/bin/gatehouse.mjs /usr/local/bin/gatehouse
ENV NODE_ENV=production GATEHOUSE_DATA_DIR=/data
USER node
VOLUME /data
EXPOSE 3000
HEALTHCHECK CMD ["node", "-e", "fetch('http://127.0.0.1:3000/readyz').then((reply) => process.exit(reply.ok ? 0 : 1))"]
CMD ["gatehouse", "serve", "--host", "0.0.0.0"]
