/**
 * @generated SignedSource<<6a45d5e7591acb201274d966ad801fcd>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type TermsPanel_company$data = {
  readonly hasPendingTerms: boolean;
  readonly id: string;
  readonly isExemptFromTerms: boolean;
  readonly policyAcceptances: ReadonlyArray<{
    readonly acceptedAt: string;
    readonly policy: {
      readonly name: string;
      readonly version: number;
    } | null | undefined;
    readonly userName: string;
  }> | null | undefined;
  readonly " $fragmentType": "TermsPanel_company";
};
export type TermsPanel_company$key = {
  readonly " $data"?: TermsPanel_company$data;
  readonly " $fragmentSpreads": FragmentRefs<"TermsPanel_company">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "TermsPanel_company",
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
      "name": "hasPendingTerms",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "isExemptFromTerms",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "PolicyAcceptance",
      "kind": "LinkedField",
      "name": "policyAcceptances",
      "plural": true,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "userName",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "acceptedAt",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "concreteType": "Policy",
          "kind": "LinkedField",
          "name": "policy",
          "plural": false,
          "selections": [
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "name",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "version",
              "storageKey": null
            }
          ],
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "Company",
  "abstractKey": null
};

(node as any).hash = "fc072499d020ac7cf01e2b0f08e3d653";

export default node;
