import preact from '@preact/preset-vite';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

export default defineConfig({
  base: './',
  build: { modulePreload: { polyfill: false } },
  worker: { format: 'es' },
  plugins: [
    preact(),
    VitePWA({
      injectRegister: 'inline',
      // A reload does not activate a waiting service worker, so a new release takes over at once.
      workbox: {
        skipWaiting: true,
        clientsClaim: true,
        inlineWorkboxRuntime: true,
        globPatterns: ['**/*.{html,js,css,svg,woff2}'],
      },
      manifest: {
        name: 'Zilch',
        short_name: 'Zilch',
        description: 'Zilch and Dice War, with house rules, real dice and perfect play',
        theme_color: '#12503f',
        background_color: '#f7f1e3',
        icons: [
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
    }),
  ],
});
