/**
 * @generated SignedSource<<404d6ecbd0b3872e7cf514c6b2100a3e>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type EmailProof_domain$data = {
  readonly id: string;
  readonly verificationEmails: ReadonlyArray<string>;
  readonly " $fragmentType": "EmailProof_domain";
};
export type EmailProof_domain$key = {
  readonly " $data"?: EmailProof_domain$data;
  readonly " $fragmentSpreads": FragmentRefs<"EmailProof_domain">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "EmailProof_domain",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "id",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "verificationEmails",
      "storageKey": null
    }
  ],
  "type": "ScopeDomain",
  "abstractKey": null
};

(node as any).hash = "82eb0ffe823427935e619b071f6d91d9";

export default node;
