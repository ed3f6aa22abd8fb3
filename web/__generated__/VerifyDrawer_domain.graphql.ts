/**
 * @generated SignedSource<<e1ba66e44073d3390dbc84af9192ce38>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type VerifyDrawer_domain$data = {
  readonly unicode: string;
  readonly " $fragmentSpreads": FragmentRefs<"DnsProof_domain" | "EmailProof_domain">;
  readonly " $fragmentType": "VerifyDrawer_domain";
};
export type VerifyDrawer_domain$key = {
  readonly " $data"?: VerifyDrawer_domain$data;
  readonly " $fragmentSpreads": FragmentRefs<"VerifyDrawer_domain">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "VerifyDrawer_domain",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "unicode",
      "storageKey": null
    },
    {
      "args": null,
      "kind": "FragmentSpread",
      "name": "DnsProof_domain"
    },
    {
      "args": null,
      "kind": "FragmentSpread",
      "name": "EmailProof_domain"
    }
  ],
  "type": "ScopeDomain",
  "abstractKey": null
};

(node as any).hash = "bfffa50bece2985e29f9efdb93ddf988";

export default node;
