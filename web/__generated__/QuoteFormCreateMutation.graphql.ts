/**
 * @generated SignedSource<<89306b8ae485d489bda2a82cc5a06dae>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type Currency = "GBP" | "USD";
export type QuoteCreateInput = {
  companyId?: string | null | undefined;
  draft: QuoteDraftInput;
};
export type QuoteDraftInput = {
  contactEmail: string;
  contactName: string;
  currency?: Currency | null | undefined;
  customerId?: string | null | undefined;
  customerName?: string | null | undefined;
  discountPercent?: string | null | undefined;
  exchangeRate?: string | null | undefined;
  items: ReadonlyArray<QuoteItemInput>;
  leadId?: string | null | undefined;
  notes?: string | null | undefined;
  taxPercent?: string | null | undefined;
  termMonths?: number | null | undefined;
  validUntil?: string | null | undefined;
};
export type QuoteItemInput = {
  quantity: number;
  slug: string;
  unitPrice?: string | null | undefined;
};
export type QuoteFormCreateMutation$variables = {
  input: QuoteCreateInput;
};
export type QuoteFormCreateMutation$data = {
  readonly saved: {
    readonly quote: {
      readonly uuid: string;
    } | null | undefined;
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type QuoteFormCreateMutation = {
  response: QuoteFormCreateMutation$data;
  variables: QuoteFormCreateMutation$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "input"
  }
],
v1 = [
  {
    "kind": "Variable",
    "name": "input",
    "variableName": "input"
  }
],
v2 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "uuid",
  "storageKey": null
},
v3 = {
  "alias": null,
  "args": null,
  "concreteType": "UserError",
  "kind": "LinkedField",
  "name": "userErrors",
  "plural": true,
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "field",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "message",
      "storageKey": null
    }
  ],
  "storageKey": null
};
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "QuoteFormCreateMutation",
    "selections": [
      {
        "alias": "saved",
        "args": (v1/*:: as any*/),
        "concreteType": "QuotePayload",
        "kind": "LinkedField",
        "name": "quoteCreate",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "Quote",
            "kind": "LinkedField",
            "name": "quote",
            "plural": false,
            "selections": [
              (v2/*:: as any*/)
            ],
            "storageKey": null
          },
          (v3/*:: as any*/)
        ],
        "storageKey": null
      }
    ],
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "QuoteFormCreateMutation",
    "selections": [
      {
        "alias": "saved",
        "args": (v1/*:: as any*/),
        "concreteType": "QuotePayload",
        "kind": "LinkedField",
        "name": "quoteCreate",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "Quote",
            "kind": "LinkedField",
            "name": "quote",
            "plural": false,
            "selections": [
              (v2/*:: as any*/),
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
          (v3/*:: as any*/)
        ],
        "storageKey": null
      }
    ]
  },
  "params": {
    "cacheID": "d0c2149da82f50bb12f8fd77c3118962",
    "id": null,
    "metadata": {},
    "name": "QuoteFormCreateMutation",
    "operationKind": "mutation",
    "text": "mutation QuoteFormCreateMutation(\n  $input: QuoteCreateInput!\n) {\n  saved: quoteCreate(input: $input) {\n    quote {\n      uuid\n      id\n    }\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "13e7274941ad01c7c5161bce5187d948";

export default node;
