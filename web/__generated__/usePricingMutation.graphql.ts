/**
 * @generated SignedSource<<f3c216e4de810865f1bf2e5a03c50526>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type Currency = "GBP" | "USD";
export type QuotePriceInput = {
  currency?: Currency | null | undefined;
  discountPercent?: string | null | undefined;
  exchangeRate?: string | null | undefined;
  items: ReadonlyArray<QuoteItemInput>;
  taxPercent?: string | null | undefined;
  termMonths?: number | null | undefined;
};
export type QuoteItemInput = {
  quantity: number;
  slug: string;
  unitPrice?: string | null | undefined;
};
export type usePricingMutation$variables = {
  input: QuotePriceInput;
};
export type usePricingMutation$data = {
  readonly quotePrice: {
    readonly pricing: {
      readonly discount: string;
      readonly exchangeRate: string | null | undefined;
      readonly lines: ReadonlyArray<{
        readonly amount: string;
        readonly slug: string;
      }>;
      readonly subtotal: string;
      readonly tax: string;
      readonly total: string;
    } | null | undefined;
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type usePricingMutation = {
  response: usePricingMutation$data;
  variables: usePricingMutation$variables;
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
    "alias": null,
    "args": [
      {
        "kind": "Variable",
        "name": "input",
        "variableName": "input"
      }
    ],
    "concreteType": "QuotePricePayload",
    "kind": "LinkedField",
    "name": "quotePrice",
    "plural": false,
    "selections": [
      {
        "alias": null,
        "args": null,
        "concreteType": "QuotePricing",
        "kind": "LinkedField",
        "name": "pricing",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "subtotal",
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "discount",
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "tax",
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "total",
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "exchangeRate",
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "concreteType": "QuoteLine",
            "kind": "LinkedField",
            "name": "lines",
            "plural": true,
            "selections": [
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "slug",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "amount",
                "storageKey": null
              }
            ],
            "storageKey": null
          }
        ],
        "storageKey": null
      },
      {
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
            "name": "message",
            "storageKey": null
          }
        ],
        "storageKey": null
      }
    ],
    "storageKey": null
  }
];
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "usePricingMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "usePricingMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "b02ab3c81b8a45bd1ea9eefa2e7e8311",
    "id": null,
    "metadata": {},
    "name": "usePricingMutation",
    "operationKind": "mutation",
    "text": "mutation usePricingMutation(\n  $input: QuotePriceInput!\n) {\n  quotePrice(input: $input) {\n    pricing {\n      subtotal\n      discount\n      tax\n      total\n      exchangeRate\n      lines {\n        slug\n        amount\n      }\n    }\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "5da1fefce5cc83502bca9d5b12bb0aa6";

export default node;
