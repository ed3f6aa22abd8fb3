/**
 * @generated SignedSource<<4f41fb423cce85f1c464e050473141b9>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type LeadFieldMode = "HIDDEN" | "OPTIONAL" | "REQUIRED";
import type { FragmentRefs } from "relay-runtime";
export type LeadFormDrawer_form$data = {
  readonly allowedOrigins: ReadonlyArray<string>;
  readonly branding: {
    readonly buttonLabel: string;
    readonly heading: string;
    readonly introduction: string;
    readonly isDark: boolean;
    readonly showsLogo: boolean;
    readonly thankYou: string;
  };
  readonly consentText: string;
  readonly fields: {
    readonly companyName: LeadFieldMode;
    readonly domain: LeadFieldMode;
    readonly telephone: LeadFieldMode;
  };
  readonly id: string;
  readonly isEnabled: boolean;
  readonly name: string;
  readonly recipients: ReadonlyArray<string>;
  readonly " $fragmentType": "LeadFormDrawer_form";
};
export type LeadFormDrawer_form$key = {
  readonly " $data"?: LeadFormDrawer_form$data;
  readonly " $fragmentSpreads": FragmentRefs<"LeadFormDrawer_form">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "LeadFormDrawer_form",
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
      "kind": "ScalarField",
      "name": "allowedOrigins",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "consentText",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "recipients",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "isEnabled",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "LeadFormFields",
      "kind": "LinkedField",
      "name": "fields",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "companyName",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "domain",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "telephone",
          "storageKey": null
        }
      ],
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "LeadFormBranding",
      "kind": "LinkedField",
      "name": "branding",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "heading",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "introduction",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "buttonLabel",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "thankYou",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "isDark",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "showsLogo",
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "LeadForm",
  "abstractKey": null
};

(node as any).hash = "1d60dec6662f85a368663db79ec51ad9";

export default node;
