import { NAMES } from './estate';

export const HOME_PAGE = `<!doctype html>
<html lang="en">
<head>
  <title>Lanternworks &amp; Co</title>
  <meta name="generator" content="WordPress 6.4.2">
  <script src="/wp-includes/js/jquery/jquery.min.js?ver=3.7.1"></script>
  <script src="https://storage.googleapis.com/widget-vendor-assets/chat.js"></script>
</head>
<body>
  <svg><title>A lantern</title></svg>
  <img src="https://lanternworks-media.s3.amazonaws.com/logo.png" alt="">
  <p>We moved here from Drupal 7, and wrote about jquery-1.2.3.js.</p>
  <a href="//${NAMES.onlyInPage}/vacancies">Work with us</a>
  <a href="https://${NAMES.stranger}/">A customer</a>
  <a href="https://twitter.com/Lanternworks">X</a>
  <a href="https://www.linkedin.com/company/lanternworks/">LinkedIn</a>
  <a href="https://github.com/Lanternworks">GitHub</a>
  <a href="https://www.instagram.com/pixel.studio/">Site design</a>
  <a href="https://twitter.com/intent/tweet?text=Lanternworks">Share</a>
  <a href="https://www.facebook.com/sharer/sharer.php?u=lanternworks">Share</a>
  <a href="https://www.linkedin.com/shareArticle?url=lanternworks">Share</a>
</body>
</html>`;

export const PORTAL_PAGE = `<!doctype html>
<title>Sign in</title>
<link rel="stylesheet" href="/vendor/bootstrap@5.3.2/dist/css/bootstrap.min.css">`;

export const BLOG_PAGE = `<!doctype html>
<title>Notes from the workshop</title>
<meta name="generator" content="Hugo 0.121.1">
<a href="https://gitlab.com/lanternworks/notes/-/tree/main">Edit this page</a>`;

/** One bucket lists itself to anyone, one does not exist, and the others are private. */
export const STORAGE_REPLIES = `default_type application/xml;
  if ($host ~ ^lanternworks-media) { return 200 '<ListBucketResult></ListBucketResult>'; }
  if ($host ~ ^lanternworks-gone) { return 404 '<Error><Code>NoSuchBucket</Code></Error>'; }
  return 403 '<Error><Code>AccessDenied</Code></Error>';`;
