/**
 * @generated SignedSource<<f93a208889f7e9a1fe3078558f26f3d3>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type CredentialsFrame_company$data = {
  readonly credentialAllowance: {
    readonly limit: number | null | undefined;
    readonly used: number;
  } | null | undefined;
  readonly organisation: {
    readonly id: string;
  } | null | undefined;
  readonly " $fragmentType": "CredentialsFrame_company";
};
export type CredentialsFrame_company$key = {
  readonly " $data"?: CredentialsFrame_company$data;
  readonly " $fragmentSpreads": FragmentRefs<"CredentialsFrame_company">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "CredentialsFrame_company",
  "selections": [
    {
      "alias": null,
      "args": null,
      "concreteType": "Organisation",
      "kind": "LinkedField",
      "name": "organisation",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "id",
          "storageKey": null
        }
      ],
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "CredentialAllowance",
      "kind": "LinkedField",
      "name": "credentialAllowance",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "used",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "limit",
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "Company",
  "abstractKey": null
};

(node as any).hash = "b765a88d00f79597a6ecab37a63cf186";

export default node;
