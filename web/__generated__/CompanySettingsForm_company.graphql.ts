/**
 * @generated SignedSource<<75f9bb4c3af9f19667fa6491beac47f8>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type CompanySettingsForm_company$data = {
  readonly dueDays: {
    readonly critical: number;
    readonly exploited: number;
    readonly high: number;
    readonly low: number;
    readonly medium: number;
  };
  readonly id: string;
  readonly name: string;
  readonly " $fragmentType": "CompanySettingsForm_company";
};
export type CompanySettingsForm_company$key = {
  readonly " $data"?: CompanySettingsForm_company$data;
  readonly " $fragmentSpreads": FragmentRefs<"CompanySettingsForm_company">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "CompanySettingsForm_company",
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
      "name": "name",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "DueDays",
      "kind": "LinkedField",
      "name": "dueDays",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "exploited",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "critical",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "high",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "medium",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "low",
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "Company",
  "abstractKey": null
};

(node as any).hash = "7bdb37c4a53fded1a24c47954611bbe7";

export default node;
