/**
 * @generated SignedSource<<b3225085cf61d75821d67c863182c148>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type FileLink_media$data = {
  readonly fileName: string;
  readonly sha256: string;
  readonly size: number;
  readonly url: string;
  readonly " $fragmentType": "FileLink_media";
};
export type FileLink_media$key = {
  readonly " $data"?: FileLink_media$data;
  readonly " $fragmentSpreads": FragmentRefs<"FileLink_media">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "FileLink_media",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "fileName",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "url",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "size",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "sha256",
      "storageKey": null
    }
  ],
  "type": "Media",
  "abstractKey": null
};

(node as any).hash = "a8436babe91af52e2d68c58316fb5a48";

export default node;
