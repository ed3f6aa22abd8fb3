/**
 * @generated SignedSource<<29ab567369e65dcf51b70e8a11419173>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type SeederPanel_upload$data = {
  readonly companyNames: ReadonlyArray<string>;
  readonly counts: {
    readonly companies: number;
    readonly domains: number;
    readonly people: number;
    readonly risks: number;
    readonly users: number;
  };
  readonly fileName: string;
  readonly " $fragmentType": "SeederPanel_upload";
};
export type SeederPanel_upload$key = {
  readonly " $data"?: SeederPanel_upload$data;
  readonly " $fragmentSpreads": FragmentRefs<"SeederPanel_upload">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "SeederPanel_upload",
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
      "name": "companyNames",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "DemoCounts",
      "kind": "LinkedField",
      "name": "counts",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "companies",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "domains",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "users",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "people",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "risks",
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "DemoUpload",
  "abstractKey": null
};

(node as any).hash = "50fb0c0cbca05598f1ed401a8ba70417";

export default node;
