import type { FastifyReply } from 'fastify';

export interface Download {
  name: string;
  mimeType: string;
  /** Only for a raster image: anything else is saved, and never shown in our origin. */
  isInline?: boolean;
}

function dispositionOf({ name, isInline }: Download): string {
  const plain = name.replace(/[^\w .()-]/g, '_');
  const encoded = encodeURIComponent(name).replace(
    /['()*]/g,
    (character) => `%${character.charCodeAt(0).toString(16)}`,
  );
  return `${isInline ? 'inline' : 'attachment'}; filename="${plain}"; filename*=UTF-8''${encoded}`;
}

/** Sends a file that somebody else wrote, so that a browser runs none of it. */
export function sendDownload(
  reply: FastifyReply,
  download: Download,
  content: Buffer | NodeJS.ReadableStream,
): FastifyReply {
  return reply
    .type(download.mimeType)
    .headers({
      'content-disposition': dispositionOf(download),
      'content-security-policy': "default-src 'none'; sandbox",
      'cross-origin-resource-policy': 'same-origin',
    })
    .send(content);
}
