/**
 * @generated SignedSource<<c13d764d6c92407e8061347bce600169>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type ScopeStepKind = "BRAND_IMAGES" | "DOMAINS" | "INDUSTRIES" | "INFRASTRUCTURE_SCANNING" | "IP_ADDRESS_RANGES" | "OUT_OF_SCOPE" | "PEOPLE" | "SEARCH_TERMS" | "SUPPLIERS" | "TECHNOLOGIES" | "VIPS" | "WEB_APPLICATION_SCANNING";
import type { FragmentRefs } from "relay-runtime";
export type ScopeFrame_company$data = {
  readonly scopeProfile: {
    readonly steps: ReadonlyArray<{
      readonly count: number;
      readonly isDone: boolean;
      readonly isSkipped: boolean;
      readonly kind: ScopeStepKind;
    }>;
  } | null | undefined;
  readonly " $fragmentType": "ScopeFrame_company";
};
export type ScopeFrame_company$key = {
  readonly " $data"?: ScopeFrame_company$data;
  readonly " $fragmentSpreads": FragmentRefs<"ScopeFrame_company">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "ScopeFrame_company",
  "selections": [
    {
      "alias": null,
      "args": null,
      "concreteType": "ScopeProfile",
      "kind": "LinkedField",
      "name": "scopeProfile",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "concreteType": "ScopeStep",
          "kind": "LinkedField",
          "name": "steps",
          "plural": true,
          "selections": [
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "kind",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "count",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "isDone",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "isSkipped",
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

(node as any).hash = "a5a79251229767a690e0a83becd7a940";

export default node;
