/**
 * @generated SignedSource<<d3a2a5ff942710892446cf53b4a6ac5d>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type SignaturePanel_viewer$data = {
  readonly signature: string | null | undefined;
  readonly " $fragmentType": "SignaturePanel_viewer";
};
export type SignaturePanel_viewer$key = {
  readonly " $data"?: SignaturePanel_viewer$data;
  readonly " $fragmentSpreads": FragmentRefs<"SignaturePanel_viewer">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "SignaturePanel_viewer",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "signature",
      "storageKey": null
    }
  ],
  "type": "Viewer",
  "abstractKey": null
};

(node as any).hash = "7ab190dbf2039a6f24771f8f41f5cf47";

export default node;
